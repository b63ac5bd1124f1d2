"""The model card that goes wherever a weights file goes."""

import json
from pathlib import Path

from .weights import FILE_NAME, Weights

CMP_CREDIT = (
    "Its classes are those of the CMP Facade Database, by Radim Tyleček and Radim Šára "
    "(GCPR 2013), which is also the default training data. Keep this credit with the weights."
)
MNIST_CREDIT = "The default training data is MNIST, by LeCun, Cortes and Burges."


def card_of(path: Path, weights: Weights) -> str:
    """The one beside the file, or else what the weights and their run can tell. It has no paths."""
    if path.with_suffix(".md").is_file():
        return path.with_suffix(".md").read_text("utf-8")
    paragraphs = [*_purpose(weights), *_training(path), "These weights have not been scored."]
    return "\n\n".join(paragraphs) + "\n"


def _purpose(weights: Weights) -> list[str]:
    if weights.model == "dcgan":
        count = len(weights.settings["class_names"])
        kinds = f" of any of {count} classes" if count else ""
        return ["# DCGAN", f"Draws a grey 28x28 picture{kinds}. {MNIST_CREDIT}"]
    if weights.settings["subject"]["name"] == "facades":
        return ["# Pix2Pix for facades", f"Turns a label map into a photo. {CMP_CREDIT}"]
    return ["# Pix2Pix", "Turns one kind of picture into another."]


def _training(path: Path) -> list[str]:
    settings, statistics = path.with_name("run.json"), path.with_name("stats.jsonl")
    if path.name != FILE_NAME or not (settings.is_file() and statistics.is_file()):
        return []
    recipe = json.loads(settings.read_text())
    start = "fine-tuned from other weights" if recipe.pop("init") else "from scratch"
    last = json.loads(statistics.read_text().splitlines()[-1])
    return [
        f"**Training.** {last['step']:,} steps in {last['seconds'] / 60:.1f} minutes, {start}, "
        "by GAN Studio's `train.py` with these settings:",
        f"```json\n{json.dumps(recipe)}\n```",
    ]
