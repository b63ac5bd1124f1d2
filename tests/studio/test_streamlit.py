"""The same workbenches in Streamlit."""

import numpy as np

from gan_core.facades.classes import Part

from ..browser import streamlit_app
from .visitor import same_picture


def test_facades_and_digits_follow_a_drag_and_the_drawing_lasts(visit, facades, digits, tmp_path):
    with streamlit_app(tmp_path) as server:
        assert server.url in server.log and "Network URL" not in server.log
        user = visit(server)
        before = user.drawing()
        user.drag((10, 10), (120, 120), release=False)
        user.until(lambda: (user.drawing()[10:121, 10:121] == Part.WINDOW).all())
        user.until_photo_follows(facades)
        user.page.mouse.up()
        drawing = user.drawing()

        user.press("Digits", "tab")
        user.until(lambda: same_picture(user.sees("digit")[..., 0], digits.sample(1, digit=3)[0]))
        first = user.sees("digit")
        user.control("Thickness", "slider").fill("2")
        user.until(lambda: user.sees("digit").mean() > first.mean() + 3)

        user.press("Facades", "tab")
        assert np.array_equal(user.drawing(), drawing)
        user.keys("ControlOrMeta+z")
        assert np.array_equal(user.drawing(), before)
        user.press("Redo")
        user.reload()
        assert np.array_equal(user.drawing(), drawing)
        assert "Traceback" not in server.log
        user.page.goto("about:blank")  # or it would complain when the server goes
