"""A style for each training photo: its regions' colours, and a few numbers for its textures.

An input leaves much open: brick or plaster, plain frames or carved. Told nothing, a generator
settles on one answer. Told the style of the photo it is to match, it learns them all.
"""

import torch
import torch.nn.functional as F
from torch import Tensor

from .eyes import Eyes
from .pairs import Batch, Pairs
from .regions import region_means

TEXTURE_JITTER = 0.5  # so that the numbers name a look, and not one photo to recite
ODD_COLOUR_SHARE = 0.4  # of borrowed styles: people ask for colours that no photo has
SMALLEST_REGION = 8  # in positions of its mask


class Styles:
    @torch.no_grad()
    def __init__(self, pairs: Pairs, eyes: Eyes, texture_size: int, device: torch.device) -> None:
        self.colours = torch.zeros(1, 0, 3, device=device)
        """(styles, regions, 3) in [-1, 1]. Pairs without styles of their own share one."""
        self.textures = torch.zeros(1, texture_size, device=device)
        """(styles, texture size), each of unit deviation."""
        if not pairs.has_styles:
            return
        measured = [
            _measure(pairs, pairs.whole(indices, device), eyes)
            for indices in torch.arange(len(pairs)).split(8)
        ]
        colours, known, *stages = (torch.cat(parts).cpu() for parts in zip(*measured, strict=True))
        self.colours = pairs.completed(colours, known).to(device)
        self.textures = _main_differences(stages, len(pairs), texture_size).to(device)

    def for_training(self, batch: Batch, borrowed: int) -> tuple[Tensor, Tensor]:
        """Each sample's own colours and textures. The first few borrow another photo's instead."""
        lenders = torch.randint_like(batch.indices[:borrowed], len(self.colours))
        sources = torch.cat([lenders, batch.indices[borrowed:] % len(self.colours)])
        colours, textures = self.colours[sources], self.textures[sources]
        measured = torch.where(
            _known(batch.regions), region_means(batch.photos, batch.regions), colours
        )
        colours = torch.cat([_some_made_odd(colours[:borrowed]), measured[borrowed:]])
        return colours, textures + TEXTURE_JITTER * torch.randn_like(textures)


def _known(regions: Tensor) -> Tensor:
    return regions.sum(dim=(2, 3))[..., None] >= SMALLEST_REGION


def _some_made_odd(colours: Tensor) -> Tensor:
    odd = torch.rand_like(colours[:, :1, :1]) < ODD_COLOUR_SHARE
    shift = 0.15 * torch.randn_like(colours) + 0.3 * torch.randn_like(colours[..., :1])
    return (colours + odd * shift).clamp(-0.94, 0.94)


def _measure(pairs: Pairs, batch: Batch, eyes: Eyes) -> list[Tensor]:
    """Colours, which of them were there to be measured, and mean features from each stage."""
    masks = pairs.texture_masks(batch.regions)
    # Grey, because colours are asked for apart from texture.
    grey = batch.photos.mean(dim=1, keepdim=True).expand(-1, 3, -1, -1)
    features = [region_means(stage, masks).flatten(1) for stage in eyes.look(grey)[1:]]
    return [region_means(batch.photos, batch.regions), _known(batch.regions), *features]


def _main_differences(stages: list[Tensor], count: int, size: int) -> Tensor:
    """(count, size): the principal components of the features, with an equal say for each stage."""
    if not stages:
        return torch.zeros(count, size)
    centred = [stage - stage.mean(dim=0) for stage in stages]
    features = torch.cat([stage / (stage.norm() + 1e-6) for stage in centred], dim=1)
    components = torch.linalg.svd(features, full_matrices=False).U[:, :size] * count**0.5
    return F.pad(components, (0, size - components.shape[1]))
