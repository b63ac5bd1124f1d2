import pytest
import torch
from safetensors.torch import save_file

import gan_core
from gan_core import InputError, weights
from gan_core.checkpoint_paths import current_weights
from gan_core.devices import choose_device, fastest_dtype


@pytest.fixture
def shipped():
    return weights.read_weights(current_weights("dcgan"))


def test_weights_from_a_newer_release_are_refused(shipped, tmp_path, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(weights, "FORMAT_VERSION", weights.FORMAT_VERSION + 1)
        shipped.save(tmp_path / "newer")
    with pytest.raises(InputError, match="needs a newer GAN Studio"):
        gan_core.load("newer")


def test_weights_that_do_not_fit_their_settings_are_refused(shipped, tmp_path):
    shipped.settings["generator"]["width"] = 10**6
    shipped.save(tmp_path / "misfit")
    with pytest.raises(InputError, match="misfit: damaged"):
        gan_core.load("misfit")


def test_weights_that_are_not_numbers_are_refused(shipped, tmp_path):
    shipped.tensors["generator.layers.0.weight"][0] = torch.nan
    shipped.save(tmp_path / "blown")
    with pytest.raises(InputError, match="blown: damaged"):
        gan_core.load("blown")


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda path: None, "no such weights"),
        (lambda path: path.mkdir(), "no such weights"),
        (lambda path: path.write_bytes(current_weights("dcgan").read_bytes()[:-9]), "damaged"),
        (lambda path: torch.save({"weight": torch.ones(1)}, path), "not a safetensors file"),
        (lambda path: save_file({"weight": torch.ones(1)}, path), "not made by GAN Studio"),
    ],
)
def test_other_files_are_refused_with_their_cause(tmp_path, write, cause):
    write(tmp_path / "other")
    with pytest.raises(InputError, match=f"other.*{cause}"):
        gan_core.load("other")


@pytest.mark.parametrize("name", ["cuda:99", "toaster", "meta"])
def test_a_device_that_is_not_there_is_refused(name):
    with pytest.raises(InputError, match=f"device '{name}' is not available"):
        choose_device(name)


@pytest.mark.parametrize(
    ("cpu", "dtype"),
    [
        ({"cpu_name": "AMD EPYC", "avx512_bf16": True}, torch.bfloat16),
        ({"cpu_name": "AMD EPYC", "avx512_bf16": False}, torch.float32),
        ({"cpu_name": "Intel Xeon", "avx512_bf16": True, "amx_bf16": True}, torch.bfloat16),
        ({"cpu_name": "Intel Xeon", "avx512_bf16": True, "amx_bf16": False}, torch.float32),
        ({"cpu_name": "Apple M2"}, torch.float32),
    ],
)
def test_bfloat16_is_used_only_where_it_is_faster(monkeypatch, cpu, dtype):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: cpu)
    assert fastest_dtype(torch.device("cpu")) == dtype
