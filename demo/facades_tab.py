"""The Facades tab: a pad, its photo, and the controls for both."""

import gradio as gr

from gan_core.facades.classes import Part

from .appearance import PAD_COLOURS
from .bridge import Script
from .examples import BLANK, EXAMPLES

MARKUP = """
<div class="views">
  <figure>
    <canvas data-testid="pad" role="img" aria-label="Your drawing. Drag to draw."></canvas>
    <figcaption>Drag here to draw</figcaption>
  </figure>
  <figure>
    <canvas data-testid="photo" role="img" aria-label="A generated photo of your drawing"></canvas>
    <figcaption>What Pix2Pix makes of it</figcaption>
    <p class="trouble" role="status"></p>
  </figure>
</div>
"""
TOOLS = ("rectangle", "brush", "eraser")


def facades_tab() -> None:
    script = Script("facades.js")
    with gr.Row(elem_classes="workbench"):
        with gr.Column(elem_classes="stage"):
            script.view(
                MARKUP,
                parts={part.name.lower(): part.value for part in Part},
                colours={part.value: colour for part, colour in PAD_COLOURS.items()},
                sketch=next(iter(EXAMPLES.values())),
                tool=TOOLS[0],
                part=Part.WINDOW,
            )
            with gr.Row(elem_classes="actions"):
                script.on(gr.Button("Undo", size="md").click, "undo")
                script.on(gr.Button("Redo", size="md").click, "redo")
                script.on(gr.Button("Clear", size="md").click, "open", BLANK)
                script.on(gr.Button("Another style", size="md", variant="primary").click, "restyle")
                script.on(gr.Button("Download", size="md").click, "download")
        with gr.Column(elem_classes="controls"):
            tools = [(name.capitalize(), name) for name in TOOLS]
            tool = gr.Radio(tools, value=TOOLS[0], label="Tool", elem_classes="chips")
            parts = [(part.name.capitalize(), part.value) for part in PAD_COLOURS]
            part = gr.Radio(
                parts, value=Part.WINDOW.value, label="Draw", elem_id="parts", elem_classes="chips"
            )
            script.on(tool.change, "choose", inputs=[tool, part])
            script.on(part.change, "choose", inputs=[tool, part])
            gr.Markdown("Start from an example", elem_classes="caption")
            with gr.Row(elem_classes="actions"):
                for name, sketch in EXAMPLES.items():
                    script.on(gr.Button(name, size="md").click, "open", sketch)
