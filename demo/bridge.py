"""Connecting Gradio's components to our scripts, with no trip to the server."""

import json
from collections.abc import Callable, Sequence
from typing import Any

import gradio as gr
from gradio.components import Component


class Script:
    """A module in `static/`."""

    def __init__(self, name: str) -> None:
        self.module = f"import(`${{window.gradio_config.root}}/studio/static/{name}`)"

    def view(self, markup: str, **settings: Any) -> gr.HTML:
        """Markup that the module's `mount` brings to life."""
        mount = f"{self.module}.then((script) => script.mount(element, {json.dumps(settings)}));"
        return gr.HTML(markup, js_on_load=mount, apply_default_css=False)

    def on(
        self,
        event: Callable[..., Any],
        function: str,
        *constants: Any,
        inputs: Sequence[Component] = (),
    ) -> None:
        """On the event, calls the module's function with the constants and the inputs' values."""
        call = f"script.{function}(...{json.dumps(constants)}, ...values.slice(0, {len(inputs)}))"
        js = f"(...values) => {{ {self.module}.then((script) => {call}); }}"
        event(None, list(inputs), js=js, api_visibility="private")
