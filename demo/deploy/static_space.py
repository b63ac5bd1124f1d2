"""A Space of plain files, whose models run in the visitor's browser."""

import json
import shutil
from pathlib import Path

import gan_core
from gan_core import DigitModel, FacadeModel, InputError
from gan_core.export import to_onnx
from gan_core.loading import Model, find_weights

from ..routes import STATIC
from ..settings import Settings, digit_settings, facade_settings, picture_settings
from .card import sources, write_card

CDN = "https://cdn.jsdelivr.net/npm/onnxruntime-web@1.31.1/dist/"
SCRIPT, BINARY = "ort.wasm.bundle.min.mjs", "ort-wasm-simd-threaded.wasm"
BINARY_BYTES = 14_848_852  # of that version, for the progress bar
# Only a page that is isolated from other sites may run WebAssembly on several threads.
ISOLATION = {
    "cross-origin-embedder-policy": "require-corp",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "cross-origin",
}
FOR_SERVERS = shutil.ignore_patterns("served*", "gradio.css", "streamlit.css", "index.html")


def write_static_space(space: Path, checkpoint: str | None, runtime: Path | None) -> None:
    manifest: Settings = {"runtime": _runtime(space, runtime), "workbenches": []}
    shutil.copytree(STATIC, space / "static", ignore=FOR_SERVERS)
    shutil.copy(STATIC / "inbrowser" / "index.html", space)
    weights = sources(checkpoint).values()
    for source in weights:
        graph = to_onnx(find_weights(source))
        name, settings = _workbench(gan_core.load(source, "cpu"))
        (space / f"{name}.onnx").write_bytes(graph)
        download = {"url": f"{name}.onnx", "bytes": len(graph)}
        manifest["workbenches"].append({"name": name, "settings": settings, "graph": download})
    (space / "studio.json").write_text(json.dumps(manifest))
    write_card(space, weights, sdk="static", app_file="index.html", custom_headers=ISOLATION)


def _workbench(model: Model) -> tuple[str, Settings]:
    if isinstance(model, DigitModel):
        return "digits", digit_settings(model)
    if isinstance(model, FacadeModel):
        return "facades", facade_settings(model)
    return "pictures", picture_settings()


def _runtime(space: Path, package: Path | None) -> Settings:
    base, size = CDN, BINARY_BYTES
    if package:
        (space / "runtime").mkdir()
        for name in (SCRIPT, BINARY):
            if not (package / "dist" / name).is_file():
                raise InputError(
                    f"{package}: not an onnxruntime-web package; dist/{name} is missing"
                )
            shutil.copy(package / "dist" / name, space / "runtime")
        base, size = "runtime/", (space / "runtime" / BINARY).stat().st_size
    return {"script": base + SCRIPT, "binary": {"url": base + BINARY, "bytes": size}}
