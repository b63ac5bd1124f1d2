"""Where the weights that `load("pix2pix")` and `load("dcgan")` open are kept."""

from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent
_IN_WHEEL = (_PACKAGE / "checkpoints").is_dir()

SHIPPED = (_PACKAGE if _IN_WHEEL else _PACKAGE.parent) / "checkpoints"
# An installed package is never written to, so there the user's own weights go elsewhere.
REFRESHED = user_data_path("gan-studio") / "checkpoints" if _IN_WHEEL else SHIPPED


def current_weights(model: str) -> Path:
    refreshed = refreshed_weights(model)
    return refreshed if refreshed.exists() else SHIPPED / refreshed.name


def refreshed_weights(model: str) -> Path:
    return REFRESHED / f"{model}.safetensors"
