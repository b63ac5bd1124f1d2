"""How near generated photos are to real ones, as DINOv2 sees them.

Training never uses this network. A generator that had learned to please it would make the scores
meaningless.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F
from PIL import Image
from torch import Tensor
from torchvision.transforms.v2.functional import center_crop, normalize, pil_to_tensor

from .devices import autocast
from .pretrained import Pretrained

JUDGE = Pretrained("DINOv2-S", "vit_small_patch14_dinov2.lvd142m", 88, {"dynamic_img_size": True})


class View(NamedTuple):
    """The photo is squared, its middle is cut into tiles, and each is shown to the judge."""

    side: int
    middle: int
    tiles_across: int
    shown_at: int


# Borders are left out, because straightened photos have blank wedges there.
VIEWS = {
    "whole": View(256, 192, 1, 196),
    "detail": View(256, 192, 2, 126),
    "fine": View(512, 252, 3, 126),
}
Description = dict[str, Tensor]


class Judge:
    def __init__(self, device: torch.device) -> None:
        self.network, self.device = JUDGE.create().to(device), device

    def describe(self, photo: Image.Image, views: Sequence[str]) -> Description:
        """(tiles, features) for each view, and the features of each patch of the whole."""
        tokens = {name: self._tokens(photo, VIEWS[name]) for name in views}
        summaries = {name: tiles[:, 0].clone() for name, tiles in tokens.items()}
        return summaries | {"patches": tokens["whole"][0, 1:]}

    @torch.inference_mode()
    def _tokens(self, photo: Image.Image, view: View) -> Tensor:
        pixels = center_crop(pil_to_tensor(photo.resize((view.side,) * 2)), [view.middle]) / 255
        step = view.middle // view.tiles_across
        tiles = pixels.unfold(1, step, step).unfold(2, step, step).flatten(1, 2).transpose(0, 1)
        tiles = F.interpolate(tiles, view.shown_at, mode="bicubic")
        tiles = normalize(tiles, *(self.network.pretrained_cfg[key] for key in ("mean", "std")))
        with autocast(self.device):
            return self.network.forward_features(tiles.to(self.device)).float().cpu()


def scores(real: Sequence[Description], fake: Sequence[Description]) -> dict[str, float]:
    ours, theirs = (
        {key: torch.stack([d[key] for d in ds]) for key in ds[0]} for ds in (fake, real)
    )
    layout = F.cosine_similarity(ours.pop("patches"), theirs["patches"], dim=2).mean().item()
    return {view: kernel_distance(theirs[view], ours[view]) for view in ours} | {"layout": layout}


def kernel_distance(real: Tensor, fake: Tensor) -> float:
    """KID (Bińkowski et al., 2018) of two (photos, tiles, features) sets: 0 if they are alike."""
    return _likeness(real, real) + _likeness(fake, fake) - 2 * _likeness(real, fake)


def _likeness(first: Tensor, second: Tensor) -> float:
    """The mean of a cubic kernel between tiles of different scenes. Those of one would bias it."""
    count, _, features = first.shape
    products = torch.einsum("asf,btf->abst", first.double(), second.double())
    by_photos = (products / features + 1).pow_(3).mean(dim=(2, 3))
    return (by_photos.sum() - by_photos.trace()).item() / (count * (count - 1))
