"""The studio in Streamlit: `streamlit run demo/streamlit_app.py`."""

import sys
from pathlib import Path

import streamlit as st

# Streamlit puts this folder on the path, but the packages are found from the one above.
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from demo.routes import STATIC, studio_routes
from demo.studio import Studio

OPEN_WORKBENCH = """
export default function ({ data: name, parentElement }) {
  import(`${location.origin}/studio/static/served.js`)
    .then((served) => served.open(name, parentElement.querySelector(".place")));
}
"""


def page() -> None:
    st.set_page_config("GAN Studio", STATIC / "icon.svg", layout="wide")
    st.html(STATIC / "streamlit.css")
    st.title("GAN Studio", anchor=False)
    workbench = st.components.v2.component(
        "workbench", html='<div class="place"></div>', js=OPEN_WORKBENCH, isolate_styles=False
    )
    tabs = st.tabs([name.capitalize() for name in studio.workbenches])
    for name, tab in zip(studio.workbenches, tabs, strict=True):
        with tab:
            workbench(data=name, key=name)


studio = Studio.load()
app = st.App(page, routes=studio_routes(studio))
