import pytest
import torch

from gan_core.training.muon import Muon, evened


@pytest.mark.parametrize("shape", [(8, 72), (72, 8), (16, 1)])
def test_directions_are_kept_and_their_strengths_evened(shape):
    torch.manual_seed(0)
    left, _, right = torch.linalg.svd(torch.randn(shape), full_matrices=False)
    strengths = torch.logspace(0, -2, min(shape))
    result = left.T @ evened((left * strengths @ right)[None])[0] @ right.T
    assert torch.allclose(result, result.diag().diag(), atol=0.01)
    assert 0.6 < result.diag().min() <= result.diag().max() < 1.25


def test_it_finds_a_minimum_and_survives_a_zero_gradient():
    torch.manual_seed(0)
    goal = torch.randn(4, 3, 3, 3)
    weights, idle = torch.zeros_like(goal).requires_grad_(), torch.ones(4, requires_grad=True)
    optimizer = Muon([weights, idle], rate=0.1)
    for _ in range(150):
        optimizer.zero_grad()
        ((weights - goal).square().sum() + 0 * idle.sum()).backward()
        optimizer.step()
    assert (weights - goal).abs().mean() < 0.1
    assert idle.isfinite().all()
