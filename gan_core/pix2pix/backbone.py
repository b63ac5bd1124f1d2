"""A frozen ImageNet ResNet-18: eyes that the fast discriminator does not have to grow."""

import timm
import torch
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from timm.data import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from ..errors import InputError

REPOSITORY = "timm/resnet18.tv_in1k"
WEIGHTS_FILE = "model.safetensors"


class Backbone(nn.Module):
    mean: Tensor
    deviation: Tensor

    def __init__(self, stages: int, pretrained: bool) -> None:
        super().__init__()
        self.resnet = timm.create_model(
            "resnet18",
            pretrained=pretrained,
            pretrained_cfg_overlay={"file": _download()} if pretrained else None,
            features_only=True,
            out_indices=range(stages + 1),
        ).eval()
        _fold_batch_norms(self.resnet)
        self.widths: list[int] = self.resnet.feature_info.channels()  # type: ignore[operator, union-attr]
        # ImageNet's colour statistics, for photos in [-1, 1].
        self.register_buffer("mean", 2 * torch.tensor(IMAGENET_DEFAULT_MEAN).view(3, 1, 1) - 1)
        self.register_buffer("deviation", 2 * torch.tensor(IMAGENET_DEFAULT_STD).view(3, 1, 1))
        self.requires_grad_(False)

    def forward(self, photos: Tensor) -> list[Tensor]:
        """Features at 1/2, 1/4, 1/8... of the photos' size."""
        photos = (photos - self.mean) / self.deviation
        return self.resnet(photos.contiguous(memory_format=torch.channels_last))


def _download() -> str:
    if isinstance(cached := try_to_load_from_cache(REPOSITORY, WEIGHTS_FILE), str):
        return cached
    print(f"Downloading ResNet-18 ({REPOSITORY}, 47 MB) for the discriminator. This happens once.")
    try:
        return hf_hub_download(REPOSITORY, WEIGHTS_FILE)
    except Exception as error:  # the Hub's client passes on its HTTP library's errors
        raise InputError(
            f"could not download ResNet-18 ({type(error).__name__}). On a machine that is online, "
            f"run `hf download {REPOSITORY} {WEIGHTS_FILE}` and copy its Hugging Face cache here"
        ) from error


def _fold_batch_norms(network: nn.Module) -> None:
    """A frozen batch norm only scales and shifts, which the convolution before it can do."""
    for parent in list(network.modules()):
        children = list(parent.named_children())
        for (conv_name, conv), (norm_name, norm) in zip(children, children[1:], strict=False):
            if isinstance(conv, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                setattr(parent, conv_name, fuse_conv_bn_eval(conv, norm))
                setattr(parent, norm_name, nn.Identity())
