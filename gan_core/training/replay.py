"""Running a step on a GPU as one CUDA graph.

These networks are so small that Python takes longer to hand a GPU its thousands of kernels than
the GPU takes to run them. So a step is recorded once and then replayed on new examples. It may
therefore neither read a result on the CPU nor depend on anything but tensors and their shapes.
"""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor

Step = Callable[..., dict[str, Tensor]]
REHEARSALS = 3  # in which optimizers allocate their state and cuDNN picks its kernels


class Replay:
    def __init__(self, step: Step, device: torch.device) -> None:
        self.step, self.device = step, device
        self.stream = torch.cuda.Stream(device)
        self.slots: list[Tensor] = []
        torch.backends.cudnn.benchmark = True

    def __call__(self, *examples: Tensor) -> dict[str, Tensor]:
        if [slot.shape for slot in self.slots] != [example.shape for example in examples]:
            self._start_over(examples)
        for slot, example in zip(self.slots, examples, strict=True):
            slot.copy_(example)
        self.calls += 1
        with torch.cuda.device(self.device):
            if self.calls <= REHEARSALS:
                return self._rehearse()
            if self.calls == REHEARSALS + 1:
                with torch.cuda.graph(self.graph, stream=self.stream):
                    self.results = self.step(*self.slots)
            self.graph.replay()
        return {name: value.clone() for name, value in self.results.items()}

    def _start_over(self, examples: Sequence[Tensor]) -> None:
        torch.cuda.synchronize(self.device)
        self.slots = [torch.empty_like(example, device=self.device) for example in examples]
        self.graph, self.calls = torch.cuda.CUDAGraph(), 0

    def _rehearse(self) -> dict[str, Tensor]:
        torch.cuda.synchronize()
        with torch.cuda.stream(self.stream):
            results = self.step(*self.slots)
        torch.cuda.synchronize()
        return results
