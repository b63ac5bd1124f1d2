"""The two U-Nets. Both take an input picture, a style and noise, and give a photo in [-1, 1].

Given a box too, they give only that part of the photo.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from .cutouts import Box, Cutout, cut, whole_photo

INPUT_SIDE = 256
"""The short side, in px, at which generators see their inputs."""
LEAK = 0.2
STYLE_WIDTH = 128
DETAIL_WIDTH = 16
OUTPUT_GAIN = 0.5  # every layer's weights move about equally far, too far for the last one


def halving(width_in: int, width_out: int, kernel: int = 3) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(width_in, width_out, kernel, stride=2, padding=1, bias=False),
        nn.BatchNorm2d(width_out),
        nn.LeakyReLU(LEAK, inplace=True),
    )


class Unpack(nn.Module):
    """Reads each position's features as those of a 2x2 square. `nn.PixelShuffle` does the same
    in another order, which with channels last makes it up to seven times slower."""

    def forward(self, x: Tensor) -> Tensor:
        count, _, height, width = x.shape
        rows = x.permute(0, 2, 3, 1).unflatten(3, (2, -1)).transpose(2, 3)  # (batch, h, 2, w, 2 c)
        return rows.reshape(count, 2 * height, 2 * width, -1).permute(0, 3, 1, 2)


def doubling(width_in: int, width_out: int, kernel: int) -> nn.Sequential:
    """Paints a square of 2x2 px from each position's features."""
    paint = nn.Conv2d(width_in, 4 * width_out, kernel, padding=kernel // 2)
    # A square's pixels start alike, or training would begin by undoing a chequerboard.
    for parameter in paint.parameters():
        parameter.data = torch.cat(4 * [parameter.data[:width_out]])
    return nn.Sequential(nn.LeakyReLU(LEAK, inplace=True), paint, Unpack())


def style_of(colours: Tensor, textures: Tensor) -> Tensor:
    """(batch, regions, 3) in [-1, 1] and (batch, n) as one vector of about unit deviation."""
    return torch.cat([3.5 * colours.flatten(1), textures], dim=1)


class Grain(nn.Module):
    """Adds a map of noise to each feature, as strongly as that feature has learned to want."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.gain = nn.Parameter(torch.zeros(1, width))

    def forward(self, x: Tensor, noise: Tensor) -> Tensor:
        # A matrix product, because broadcasting over few features is very slow in bfloat16.
        positions = x.permute(0, 2, 3, 1)
        grainy = torch.addmm(positions.flatten(0, 2), noise.reshape(-1, 1), self.gain)
        return grainy.view(positions.shape).permute(0, 3, 1, 2)


class StyledBlock(nn.Module):
    """A residual block. The style turns each feature up or down, and noise roughens it."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.first = nn.Conv2d(width, width, 3, padding=1, bias=False)
        self.norm = nn.BatchNorm2d(width, affine=False)
        self.from_style = nn.Linear(STYLE_WIDTH, 2 * width)
        self.grain = Grain(width)
        self.second = nn.Conv2d(width, width, 3, padding=1)
        nn.init.zeros_(self.from_style.weight)

    def forward(self, x: Tensor, style: Tensor, noise: Tensor) -> Tensor:
        scale, shift = self.from_style(style)[..., None, None].chunk(2, dim=1)
        change = self.norm(self.first(F.leaky_relu(x, LEAK))) * (1 + scale)
        change = self.grain(change.add_(shift), noise)
        return self.second(F.leaky_relu_(change, LEAK)).add_(x)


class FastGenerator(nn.Module):
    """A small U-Net in which nothing runs at the photo's full size."""

    def __init__(
        self,
        channels: int,
        style_size: int,
        widths: Sequence[int],
        extra_blocks: Sequence[int],
        scale: int,
    ) -> None:
        super().__init__()
        self.scale = scale
        self.multiple = 2 ** len(widths)
        # How far a level sees: two positions for each block, and two for the levels after it.
        self.rim = 2 * max(1 + extra_blocks.count(level) for level in range(len(widths))) + 2
        self.read_style = nn.Sequential(nn.Linear(style_size, STYLE_WIDTH), nn.LeakyReLU(LEAK))
        first = halving(channels, widths[0], kernel=4)
        self.down = nn.ModuleList([first, *(halving(*pair) for pair in pairwise(widths))])
        self.blocks = nn.ModuleList(
            nn.ModuleList(StyledBlock(width) for _ in range(1 + extra_blocks.count(level)))
            for level, width in enumerate(widths)
        )
        self.narrow = nn.ModuleList(nn.Conv2d(deep, width, 1) for width, deep in pairwise(widths))
        if scale == 2:
            self.to_detail = doubling(widths[0], DETAIL_WIDTH, kernel=1)
            self.grain = Grain(DETAIL_WIDTH)
        self.to_photo = doubling(DETAIL_WIDTH if scale == 2 else widths[0], 3, kernel=3)

    def noise_shape(self, height: int, width: int) -> tuple[int, int, int]:
        return 1, height, width

    def forward(
        self, inputs: Tensor, style: Tensor, noise: Tensor, box: Box | None = None
    ) -> Tensor:
        box = box or whole_photo(inputs, self.scale)
        cutout = Cutout(box, self.scale, self.rim)
        style = self.read_style(style)
        x, skips = inputs, []
        for down in self.down:
            x = down(x)  # (batch, width, h / 2, w / 2), and half that at each further level
            skips.append(x)
        for level in reversed(range(len(skips))):
            stride, part = 2 ** (level + 1), cutout.part(level)
            skip = cut(skips[level], part)
            if level < len(self.narrow):
                x = F.interpolate(self.narrow[level](x), scale_factor=2, mode="bilinear")
                x = skip + cut(x, part, cutout.origin(level + 1, times=2)).to(skip.dtype)
            else:
                x = skip
            for number, block in enumerate(self.blocks[level]):  # type: ignore[arg-type, var-annotated]
                # Each block reads other numbers from the one map of noise.
                x = block(x, style, cut(noise[..., level::stride, number % stride :: stride], part))
        if self.scale == 2:
            x = self.to_detail(x)  # (batch, 16, h, w)
            x = self.grain(x, cut(noise, cutout.part(0, times=2)))
        photos = self.to_photo(x).mul_(OUTPUT_GAIN)  # (batch, 3, scale * h, scale * w)
        return cut(photos, box, cutout.origin(0, times=2 * self.scale))


class PaperGenerator(nn.Module):
    """The U-Net of Isola et al. (2017). It has no style, and its only randomness is dropout."""

    DROPOUT_LEVELS = 3
    scale = 1

    def __init__(self, channels: int, widths: Sequence[int]) -> None:
        super().__init__()
        self.multiple = 2 ** len(widths)
        self.widths = widths
        self.down, self.up = nn.ModuleList(), nn.ModuleList()
        for level, (outer, inner) in enumerate(pairwise([channels, *widths])):
            first, last = level == 0, level == len(widths) - 1
            halve = nn.Conv2d(outer, inner, 4, 2, 1, bias=False)
            double = nn.ConvTranspose2d(
                inner if last else 2 * inner, 3 if first else outer, 4, 2, 1, bias=first
            )
            self.down.append(
                nn.Sequential(
                    nn.Identity() if first else nn.LeakyReLU(LEAK),
                    halve,
                    nn.Identity() if first or last else self.norm(inner),
                )
            )
            self.up.append(
                nn.Sequential(nn.ReLU(), double, nn.Tanh() if first else self.norm(outer))
            )

    @staticmethod
    def norm(width: int) -> nn.Module:
        # The paper renders with the picture's own statistics, so none are stored.
        return nn.BatchNorm2d(width, track_running_stats=False)

    def noise_shape(self, height: int, width: int) -> tuple[int, int, int]:
        shrink = max(1, self.multiple // 2 ** (self.DROPOUT_LEVELS + 1))
        return self.DROPOUT_LEVELS * max(self.widths), height // shrink, width // shrink

    def forward(
        self, inputs: Tensor, style: Tensor, noise: Tensor, box: Box | None = None
    ) -> Tensor:
        x, skips = inputs, []
        for down in self.down:
            skips.append(x)
            x = down(x)
        coins = noise.chunk(self.DROPOUT_LEVELS, dim=1)
        for depth, level in enumerate(reversed(range(1, len(self.up)))):
            x = self.up[level](x)
            if 1 <= depth <= self.DROPOUT_LEVELS:
                # Dropout that follows from the noise, so that a seed repeats its picture.
                _, features, height, width = x.shape
                x = 2 * x * (coins[depth - 1][:, :features, :height, :width] > 0)
            x = torch.cat([skips[level], x], dim=1)
        photos = self.up[0](x)
        return cut(photos, box) if box else photos


Generator = FastGenerator | PaperGenerator


def build_generator(
    networks: str, channels: int, widths: Sequence[int], **fast_only: Any
) -> Generator:
    if networks == "paper":
        return PaperGenerator(channels, widths)
    return FastGenerator(channels, widths=widths, **fast_only)
