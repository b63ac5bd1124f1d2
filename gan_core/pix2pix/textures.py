"""A few numbers for each training photo that say what its surfaces look like.

An input leaves much open: brick or plaster, plain frames or carved. Told nothing, a generator
settles on one answer. Told the style of the photo it is to match, it learns them all.
"""

import torch
import torch.nn.functional as F
from torch import Tensor

from .backbone import Backbone
from .pairs import Pairs
from .regions import region_means


@torch.no_grad()
def measure_textures(pairs: Pairs, backbone: Backbone, size: int) -> Tensor:
    """(pairs, size): the main ways in which the photos' textures differ, each of unit deviation."""
    textures = torch.stack([_texture(pairs, index, backbone) for index in range(len(pairs))])
    textures = (textures - textures.mean(dim=0)) / (textures.std(dim=0, correction=0) + 1e-3)
    components = torch.linalg.svd(textures, full_matrices=False).U[:, :size] * len(pairs) ** 0.5
    return F.pad(components, (0, size - components.shape[1]))


def _texture(pairs: Pairs, index: int, backbone: Backbone) -> Tensor:
    pair = pairs.whole(index).to(backbone.mean.device)
    # Grey, because colours are asked for apart from texture.
    grey = pair.photos.mean(dim=1, keepdim=True).expand(-1, 3, -1, -1)
    means = [region_means(view, pairs.texture_masks(pair)) for view in backbone(grey)[:4]]
    return torch.cat(means, dim=2).flatten().sqrt().cpu()
