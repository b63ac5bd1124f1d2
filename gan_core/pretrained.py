"""Other people's trained networks, fetched once from the Hugging Face Hub through timm."""

from dataclasses import dataclass, field
from typing import Any

import timm
from huggingface_hub import hf_hub_download, try_to_load_from_cache

from .errors import InputError

WEIGHTS_FILE = "model.safetensors"


@dataclass(frozen=True)
class Pretrained:
    title: str
    model: str
    megabytes: int
    options: dict[str, Any] = field(default_factory=dict)

    def create(self, trained: bool = True) -> Any:
        """The network without its classifier, frozen."""
        network = timm.create_model(
            self.model,
            pretrained=trained,
            pretrained_cfg_overlay={"file": self._download()} if trained else None,
            num_classes=0,
            **self.options,
        )
        return network.eval().requires_grad_(False)

    def _download(self) -> str:
        repository = f"timm/{self.model}"
        if isinstance(cached := try_to_load_from_cache(repository, WEIGHTS_FILE), str):
            return cached
        print(f"Downloading {self.title} ({repository}, {self.megabytes} MB). This happens once.")
        try:
            return hf_hub_download(repository, WEIGHTS_FILE)
        except Exception as error:  # the Hub's client passes on its HTTP library's errors
            raise InputError(
                f"could not download {self.title} ({type(error).__name__}). On a machine that is "
                f"online, run `hf download {repository} {WEIGHTS_FILE}` and copy its Hugging Face "
                "cache here"
            ) from error
