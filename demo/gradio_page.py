"""The studio in Gradio: a tab for each workbench, one on training, and the named endpoints."""

from collections.abc import Mapping

import gradio as gr

from .endpoints import add_endpoints
from .learning_tab import learning_tab
from .runs import Run
from .studio import Studio

# The system's own fonts, since Gradio's default themes fetch theirs.
THEME = gr.themes.Base(
    primary_hue="orange",
    neutral_hue="stone",
    font=[gr.themes.Font(name) for name in ("system-ui", "sans-serif")],
    font_mono=[gr.themes.Font(name) for name in ("ui-monospace", "monospace")],
)


def page(studio: Studio, runs: Mapping[str, Run], first_tab: str) -> gr.Blocks:
    with gr.Blocks(title="GAN Studio", analytics_enabled=False, fill_width=True) as blocks:
        gr.Markdown("# GAN Studio", elem_id="masthead")
        with gr.Tabs(selected=first_tab, elem_id="rooms"):
            others = [_workbench_tab(name) for name in studio.workbenches]
            learning_tab(runs, others)
        add_endpoints(studio)
    # Gradio looks at its empty queue 1,000 times a second, and each look interrupts the painter.
    blocks._queue.sleep_when_free = 0.02
    return blocks


def _workbench_tab(name: str) -> gr.Tab:
    served = "import(`${window.gradio_config.root}/studio/static/served.js`)"
    script = f"{served}.then((served) => served.open('{name}', element));"
    with gr.Tab(name.capitalize(), id=name) as tab:
        gr.HTML(js_on_load=script, apply_default_css=False)
    return tab
