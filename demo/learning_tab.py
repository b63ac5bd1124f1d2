"""The tab "How it learned": the game that a GAN plays, and how each run's game went."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import gradio as gr
import pandas as pd
from fastapi import APIRouter, HTTPException
from fastapi.responses import FileResponse

from .runs import Record, Run

REFRESH_SECONDS = 2

LESSONS = (
    """### The generator forges
It turns random numbers into a picture. For a facade it also gets your drawing and a style, and for
a digit, which one to write. It starts out painting noise. It is the only network that runs when
you draw.""",
    """### The discriminator judges
It is shown real pictures and forged ones, and learns to tell them apart. Its verdict, D, runs from
0 for "surely forged" to 1 for "surely real".""",
    """### Each trains the other
They take turns. The generator changes in whichever way would have fooled the discriminator more,
and the discriminator catches up. So the losses need not fall: in a healthy run neither side wins,
and it is the pictures that get better.""",
)
# Each chart's curves, by their names in the statistics, and its own options.
CHARTS: list[tuple[dict[str, str], dict[str, Any]]] = [
    (
        {"loss_d": "discriminator", "loss_g": "generator"},
        {"title": "What their mistakes cost", "y_title": "loss"},
    ),
    (
        {"d_real": "real pictures", "d_fake": "forged ones"},
        {"title": "The discriminator's verdict", "y_title": "D", "y_lim": [0, 1]},
    ),
]
CURVE_COLOURS = ("#3b82f6", "#ea580c")
CHART_LAYOUT = {"height": 280, "min_width": 300, "buttons": [], "color_title": ""}
QUIETLY: dict[str, Any] = {"show_progress": "hidden", "api_visibility": "private"}


def learning_tab(runs: Mapping[str, Run], other_tabs: Sequence[gr.Tab]) -> None:
    with gr.Tab("How it learned", id="learning", elem_id="learning") as tab:
        with gr.Row(elem_classes="lessons"):
            for lesson in LESSONS:
                gr.Markdown(lesson)
        for name, run in runs.items():
            views = _show(name, run)
            if run.live:
                clock = _clock(tab, other_tabs)
                gr.on([tab.select, clock.tick], partial(_report, name, run), None, views, **QUIETLY)


def sample_routes(runs: Mapping[str, Run]) -> APIRouter:
    routes = APIRouter()

    @routes.get("/samples/{name}")
    def samples(name: str) -> FileResponse:
        if name not in runs or not (picture := runs[name].newest_picture()):
            raise HTTPException(404)
        return FileResponse(picture)

    return routes


def _clock(tab: gr.Tab, other_tabs: Sequence[gr.Tab]) -> gr.Timer:
    """It ticks only while the tab shows, so that it takes no time from drawing."""
    clock = gr.Timer(REFRESH_SECONDS, active=False)
    tab.select(lambda: gr.Timer(active=True), None, clock, **QUIETLY)
    leaving = [other.select for other in other_tabs]
    gr.on(leaving, lambda: gr.Timer(active=False), None, clock, **QUIETLY)
    return clock


def _show(name: str, run: Run) -> list[Any]:
    """A component for each value of the run's report."""
    summary, samples, *tables = _report(name, run)
    views: list[Any] = [gr.Markdown(summary, elem_classes="summary")]
    with gr.Row(elem_classes="run", visible=run.live or bool(run.records())):
        views.append(gr.HTML(samples, elem_classes="samples"))
        for (labels, options), table in zip(CHARTS, tables, strict=True):
            colours = dict(zip(labels.values(), CURVE_COLOURS, strict=True))
            options = {"color": "curve", "color_map": colours, **CHART_LAYOUT, **options}
            views.append(gr.LinePlot(table, "step", "value", **options))
    return views


def _report(name: str, run: Run) -> list[Any]:
    records = run.records()
    tables = [_curves(records, labels) for labels, _ in CHARTS]
    return [_summary(run, records), _samples(name, run), *tables]


def _summary(run: Run, records: list[Record]) -> str:
    heading = f"## {run.title}\n"
    if not records:
        return heading + ("No steps yet." if run.live else "These weights came with no statistics.")
    steps, minutes = records[-1]["step"], records[-1]["seconds"] / 60
    return f"{heading}{steps:,} steps in {minutes:,.1f} minutes{' so far' if run.live else ''}."


def _samples(name: str, run: Run) -> str:
    if not (picture := run.newest_picture()):
        return ""
    address = f"studio/samples/{name}?written={picture.stat().st_mtime_ns}"
    return f'<img src="{address}" alt="What the generator made as it learned">'


def _curves(records: list[Record], labels: dict[str, str]) -> pd.DataFrame:
    table = pd.DataFrame(records, columns=["step", *labels]).rename(columns=labels)
    return table.melt("step", var_name="curve")
