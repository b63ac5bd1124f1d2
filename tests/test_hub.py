"""Pushing Spaces and weights, against a stand-in for the Hub."""

from pathlib import Path
from threading import Thread

import numpy as np
import pytest
from huggingface_hub import constants, metadata_load

import gan_core
from demo.deploy import command as deploy
from gan_core.commands import push

from .stand_in_hub import TOKEN, StandInHub


@pytest.fixture(autouse=True)
def hub(tmp_path, monkeypatch):
    with StandInHub() as hub:
        for name, value in {
            "ENDPOINT": hub.url,
            "HUGGINGFACE_CO_URL_TEMPLATE": hub.url + "/{repo_id}/resolve/{revision}/{filename}",
            "HF_HUB_CACHE": str(tmp_path / "hub"),
            "HF_TOKEN_PATH": str(tmp_path / "token"),
            "HF_HUB_DISABLE_XET": True,
            "HF_HUB_OFFLINE": False,
            "HF_HUB_ETAG_TIMEOUT": constants.DEFAULT_ETAG_TIMEOUT,
        }.items():
            monkeypatch.setattr(constants, name, value)
        monkeypatch.setenv("HF_TOKEN", TOKEN)
        Thread(target=hub.serve_forever, args=[0.01]).start()
        yield hub
        hub.shutdown()


def refusal(command, *arguments):
    with pytest.raises(SystemExit) as stopped:
        command.main(arguments)
    message = stopped.value.code
    assert "\n" not in message and TOKEN not in message
    return message


def test_a_space_is_created_and_gets_the_folder_but_nothing_of_the_users(hub, capsys):
    space = Path("spaces/gradio")
    space.mkdir(parents=True)
    (space / ".env").write_text("private")
    deploy.main(["gradio", "--push", "ada/studio"])

    written = {
        file.relative_to(space).as_posix(): file.read_bytes()
        for file in space.rglob("[!.]*")
        if file.is_file()
    }
    assert hub.created == [
        {"organization": "ada", "name": "studio", "type": "space", "sdk": "gradio"}
    ]
    assert hub.files == written
    assert not any(TOKEN.encode() in content for content in written.values())
    printed = "".join(capsys.readouterr())
    assert f"{hub.url}/spaces/ada/studio" in printed and TOKEN not in printed

    card = metadata_load(space / "README.md")
    assert card["app_file"] in written and len(card["short_description"]) <= 60
    assert isinstance(card["python_version"], str)
    assert b"torch" in written["requirements.txt"] and b"gradio" not in written["requirements.txt"]
    assert "Tyleček" in written["README.md"].decode()


def test_deploying_again_replaces_only_what_deploy_wrote():
    for _ in range(2):
        deploy.main(["gradio", "--out", "space"])
    Path("space/app.py").write_text("mine")
    assert "app.py was not written by deploy" in refusal(deploy, "gradio", "--out", "space")
    assert Path("space/app.py").read_text() == "mine"


@pytest.mark.parametrize(
    ("refusals", "advice"),
    [
        ({"create": 402}, "deploy static"),
        ({"create": 403}, "may not write there"),
        ({"create": 401}, "hf auth login"),
        ({"commit": 400}, "could not upload to ada/studio"),
    ],
)
def test_a_refusal_is_explained(hub, refusals, advice, capsys):
    hub.refusals = refusals
    assert advice in refusal(deploy, "gradio", "--push", "ada/studio")
    assert TOKEN not in "".join(capsys.readouterr())


@pytest.mark.parametrize("name", ["studio", "a/b/c", "ada/my studio", "ada/"])
def test_a_bad_name_is_refused_before_any_work(name):
    assert "USER/NAME" in refusal(deploy, "static", "--push", name)
    assert not Path("spaces").exists()


def test_a_missing_token_is_named(monkeypatch):
    monkeypatch.delenv("HF_TOKEN")
    assert "no Hugging Face token" in refusal(deploy, "static", "--push", "ada/studio")
    assert "no Hugging Face token" in refusal(push, "ada/digits")


def test_pushed_weights_have_their_card_and_load_by_name(hub, digits):
    with pytest.raises(gan_core.InputError, match="ada/digits: no such file"):
        gan_core.load("ada/digits")
    push.main(["ada/digits", "--checkpoint", "dcgan"])
    assert "LeCun" in hub.files["README.md"].decode()
    assert np.array_equal(gan_core.load("ada/digits").sample(3), digits.sample(3))
