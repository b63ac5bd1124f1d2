"""How the studio looks."""

from pathlib import Path

import gradio as gr

from gan_core.facades.classes import Part

# In the order of the palette. The label colours of the data set are five shades of blue and cyan.
PAD_COLOURS = {
    Part.WALL: "#e6d5b8",
    Part.WINDOW: "#2a62c9",
    Part.DOOR: "#7a3b1d",
    Part.BALCONY: "#1f9e8c",
    Part.SHUTTER: "#74b230",
    Part.SHOP: "#d23b4e",
    Part.SILL: "#f5b800",
    Part.LINTEL: "#f07b23",
    Part.LEDGE: "#5a5560",
    Part.PILLAR: "#a48be0",
    Part.ORNAMENT: "#e667b8",
    Part.SKY: "#c4e3f7",
}

# The system's own fonts, since Gradio's default themes fetch theirs.
THEME = gr.themes.Base(
    primary_hue="orange",
    neutral_hue="stone",
    font=[gr.themes.Font(name) for name in ("system-ui", "sans-serif")],
    font_mono=[gr.themes.Font(name) for name in ("ui-monospace", "monospace")],
).set(
    button_primary_background_fill="*primary_700",
    button_primary_background_fill_hover="*primary_800",
    button_primary_background_fill_dark="*primary_700",
    button_primary_background_fill_hover_dark="*primary_600",
    button_secondary_background_fill="*neutral_100",
    button_secondary_background_fill_hover="*neutral_200",
    button_secondary_background_fill_dark="*neutral_800",
    button_secondary_background_fill_hover_dark="*neutral_700",
)


def stylesheet() -> str:
    swatches = (
        f'#parts label:has(input[value="{part.value}"]) {{ --swatch: {colour}; }}'
        for part, colour in PAD_COLOURS.items()
    )
    return "\n".join([(Path(__file__).with_name("static") / "studio.css").read_text(), *swatches])
