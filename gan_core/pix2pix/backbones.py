"""Frozen ImageNet networks: eyes that the fast discriminator does not have to grow."""

from typing import Any, Literal

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ..pretrained import Pretrained
from .folding import fold_batch_norms

BackboneName = Literal["resnet", "convnext", "vit"]

VIT = "vit_small_patch16_224.augreg_in21k_ft_in1k"
PATCH = 16  # px
# Each with the stages whose features are looked at.
SOURCES: dict[BackboneName, tuple[Pretrained, list[int]]] = {
    "resnet": (Pretrained("ResNet-18", "resnet18.tv_in1k", 47), [0, 1, 2, 3]),
    "convnext": (Pretrained("ConvNeXt-T", "convnext_tiny.fb_in22k", 179), [1, 2, 3]),
    "vit": (Pretrained("ViT-S", VIT, 88, {"dynamic_img_size": True}), [2, 5, 8, 11]),
}


class Backbone(nn.Module):
    mean: Tensor
    deviation: Tensor

    def __init__(self, name: BackboneName, pretrained: bool, street_share: float = 0) -> None:
        super().__init__()
        source, self.stages = SOURCES[name]
        # One car changes what a ViT sees in every patch, so a generator would smear one beside
        # each door. It is not shown the street, and its last row of patches stands in.
        self.hidden_share = street_share if name == "vit" else 0
        self.network: Any = source.create(pretrained)
        fold_batch_norms(self.network)
        # The colour statistics that it was trained with, for photos in [-1, 1].
        trained_with: Any = self.network.pretrained_cfg
        self.register_buffer("mean", 2 * torch.tensor(trained_with["mean"]).view(3, 1, 1) - 1)
        self.register_buffer("deviation", 2 * torch.tensor(trained_with["std"]).view(3, 1, 1))
        self.requires_grad_(False)

    def forward(self, photos: Tensor) -> list[Tensor]:
        """(batch, features, rows, columns) for each stage."""
        photos = (photos - self.mean) / self.deviation
        photos = photos.to(self.mean.dtype, memory_format=torch.channels_last)
        height = photos.shape[2]
        hidden = int(self.hidden_share * height) // PATCH
        stages = self.network.forward_intermediates(
            photos[:, :, : height - hidden * PATCH],
            self.stages,
            norm=True,
            stop_early=True,
            intermediates_only=True,
        )
        if hidden:
            stages = [F.pad(stage, (0, 0, 0, hidden), mode="replicate") for stage in stages]
        return [stage.contiguous(memory_format=torch.channels_last) for stage in stages]
