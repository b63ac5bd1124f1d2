"""The models as ONNX graphs, which hold all their logic: what a page has in, pixels out."""

import logging
import warnings
from collections.abc import Callable

import numpy as np
import onnx
import torch
import torch.nn.functional as F
from onnx import helper, numpy_helper
from torch import Tensor, nn
from torch.export import Dim

from .dcgan.model import DigitModel
from .dcgan.networks import SIDE
from .errors import InputError
from .facades.classes import REGIONS
from .facades.model import FacadeModel
from .facades.styles import PAINTED
from .pictures import to_bytes, to_signed
from .pix2pix.picture_model import PictureModel
from .weights import Weights

CPU = torch.device("cpu")
LARGE = 1000  # numbers in a tensor that is worth storing in half precision


def to_onnx(weights: Weights) -> bytes:
    """A graph whose output, `pixels`, is uint8 (h, w, 4) RGBA. Its inputs depend on the model."""
    if weights.model == "dcgan":
        return _digits(DigitModel(weights, CPU))
    if weights.settings["generator"]["networks"] == "paper":
        raise InputError("a paper generator is too large for a browser; deploy it as gradio")
    if weights.settings["subject"]["name"] == "facades":
        return _facades(FacadeModel(weights, CPU, torch.float32))
    return _pictures(PictureModel(weights, CPU, torch.float32))


def _facades(model: FacadeModel) -> bytes:
    looks = torch.tensor(model.looks)
    painted = torch.tensor([[float(region == name) for name in PAINTED] for region in REGIONS])

    def draw(ids: Tensor, look: Tensor, seed: Tensor, colours: Tensor, box: Tensor) -> Tensor:
        building = looks.index_select(0, look)
        own = model.pix2pix.colours.index_select(0, building)[0] * (1 - painted.sum(1, True))
        colours = own + painted @ to_signed(colours)
        left, top, right, bottom = box.tolist()
        return model.paint(ids.long(), colours, building, seed, (left, top, right, bottom))

    ids, colours = torch.ones(300, 420, dtype=torch.uint8), torch.zeros(3, 3, dtype=torch.uint8)
    inputs = {"ids": ids, "look": torch.tensor([0]), "seed": torch.tensor([0]), "colours": colours}
    inputs["box"] = torch.tensor([96, 112, 192, 224], dtype=torch.int32)
    return _export(draw, model.pix2pix.generator, inputs, of_any_size=["ids"])


def _pictures(model: PictureModel) -> bytes:
    def draw(picture: Tensor, seed: Tensor) -> Tensor:
        return model.paint(picture[..., :3], seed)

    inputs = {"picture": torch.ones(300, 420, 4, dtype=torch.uint8), "seed": torch.tensor([0])}
    return _export(draw, model.pix2pix.generator, inputs, of_any_size=["picture"])


def _digits(model: DigitModel) -> bytes:
    def draw(latents: Tensor, digits: Tensor) -> Tensor:
        rows, columns = digits.shape
        cells = model.generator(latents.flatten(0, 1), digits.flatten())
        table = cells.reshape(rows, columns, SIDE, SIDE).transpose(1, 2)
        return table.reshape(1, rows * SIDE, columns * SIDE).expand(3, -1, -1)

    inputs = {"latents": torch.zeros(3, 5, model.latent_size), "digits": torch.zeros(3, 5).long()}
    return _export(draw, model.generator, inputs, of_any_size=list(inputs))


class _Graph(nn.Module):
    def __init__(self, draw: Callable[..., Tensor], network: nn.Module) -> None:
        super().__init__()
        self.draw, self.network = draw, network

    def forward(self, *inputs: Tensor) -> Tensor:
        return to_bytes(F.pad(self.draw(*inputs).permute(1, 2, 0), (0, 1), value=1.0))


def _export(
    draw: Callable[..., Tensor],
    network: nn.Module,
    examples: dict[str, Tensor],
    of_any_size: list[str],
) -> bytes:
    free = {0: Dim.DYNAMIC, 1: Dim.DYNAMIC}
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):  # about PyTorch's own insides
        program = torch.onnx.export(
            _Graph(draw, network).eval(),
            tuple(examples.values()),
            input_names=list(examples),
            output_names=["pixels"],
            dynamic_shapes=(tuple(free if name in of_any_size else None for name in examples),),
            verbose=False,
        )
    assert program
    return _compact(program.model_proto).SerializeToString()


def _compact(model: onnx.ModelProto) -> onnx.ModelProto:
    """Halves the download, and drops the exporter's notes, which name files on this machine."""
    graph = model.graph
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        del part.metadata_props[:]
    del graph.value_info[:]
    for tensor in graph.initializer:
        values, name = numpy_helper.to_array(tensor), tensor.name
        if values.dtype == np.float32 and values.size >= LARGE:
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            widen = helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, widen)  # which the runtime does once, as it loads
    return model
