"""Making a network that has finished learning faster."""

from itertools import pairwise

from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval


def fold_batch_norms(network: nn.Module) -> None:
    """A frozen batch norm only scales and shifts, which the convolution before it can do."""
    for parent in list(network.modules()):
        for (conv_name, conv), (norm_name, norm) in pairwise(list(parent.named_children())):
            frozen = isinstance(norm, nn.BatchNorm2d) and norm.track_running_stats
            if isinstance(conv, nn.Conv2d) and frozen:
                setattr(parent, conv_name, fuse_conv_bn_eval(conv, norm))  # type: ignore[arg-type]
                setattr(parent, norm_name, nn.Identity())
