"""The Digits tab: one digit, a grid of them, and sliders through the latent space."""

import gradio as gr

from gan_core.dcgan.directions import NAMES

from .bridge import Script
from .frames import SLIDER_REACH, SLIDERS, Frames

MARKUP = """
<div class="views">
  <figure>
    <canvas data-testid="digit" role="img" aria-label="A generated handwritten digit"></canvas>
    <figcaption>What DCGAN writes</figcaption>
    <p class="trouble" role="status"></p>
  </figure>
  <figure>
    <canvas data-testid="digit-grid" role="img" aria-label="Ten rows of generated digits"></canvas>
    <figcaption>Ten hands, yours on top</figcaption>
    <p class="trouble" role="status"></p>
  </figure>
</div>
"""
FIRST_DIGIT = 3


def digits_tab(frames: Frames) -> None:
    script = Script("digits.js")
    further = [f"quirk {number + 1}" for number in range(SLIDERS - len(NAMES))]
    with gr.Row(elem_classes="workbench"):
        with gr.Column(elem_classes="stage"):
            script.view(MARKUP, digit=FIRST_DIGIT, sliders=[0] * SLIDERS)
            with gr.Row(elem_classes="actions"):
                script.on(gr.Button("Shuffle", size="md", variant="primary").click, "shuffle")
                reset = gr.Button("Reset sliders", size="md")
        with gr.Column(elem_classes="controls"):
            digit = gr.Radio(
                list(range(10)),
                value=FIRST_DIGIT,
                label="Digit",
                elem_id="digits",
                elem_classes="chips",
                visible=frames.digits.conditional,
            )
            sliders = [
                gr.Slider(
                    -SLIDER_REACH, SLIDER_REACH, 0, step=0.05, label=name.capitalize(), buttons=[]
                )
                for name in (*NAMES, *further)
            ]
    for change in (digit.change, *(slider.change for slider in sliders)):
        script.on(change, "steer", inputs=[digit, *sliders])
    reset.click(None, outputs=sliders, js=f"() => {[0] * SLIDERS}", api_visibility="private")
