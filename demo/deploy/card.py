"""A Space's README: its settings for the Hub, and the cards of its weights, with their credits."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from huggingface_hub import SpaceCardData

from gan_core.cards import card_of
from gan_core.loading import find_weights, weights_file

PITCH = "Draw a building, and its photo follows your hand"  # the Hub allows 60 characters


def sources(checkpoint: str | None) -> dict[str, str]:
    """Where each model's weights come from."""
    installed = {"pix2pix": "pix2pix", "dcgan": "dcgan"}
    return installed | ({find_weights(checkpoint).model: checkpoint} if checkpoint else {})


def write_card(space: Path, weights: Iterable[str], **settings: Any) -> None:
    facts = SpaceCardData(title="GAN Studio", emoji="🏘️", short_description=PITCH, **settings)
    cards = "\n".join(card_of(weights_file(source), find_weights(source)) for source in weights)
    cards = re.sub(r"!\[.*\n+", "", cards)  # their plots are not here
    (space / "README.md").write_text(f"---\n{facts}\n---\n\n{PITCH}.\n\n{cards}", "utf-8")
