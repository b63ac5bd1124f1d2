"""Reading what a training run left."""

import json
from pathlib import Path


def records(folder):
    return [json.loads(line) for line in Path(folder, "stats.jsonl").read_text().splitlines()]


def weights_in(folder):
    return Path(folder, "weights.safetensors").read_bytes()
