"""Drawing, in real Chromium."""

import numpy as np
from playwright.sync_api import expect
from scipy import ndimage

from demo.sketches.examples import EXAMPLES
from gan_core.facades.classes import Part


def boxes(user, part=Part.WINDOW):
    """The left, top, width and height of each patch of the part."""
    patches = ndimage.find_objects(ndimage.label(user.drawing() == part)[0])
    return [(x.start, y.start, x.stop - x.start, y.stop - y.start) for y, x in patches]


def test_it_opens_with_a_building_and_its_photo_ready_to_draw_windows(user, facades):
    assert {Part.WALL, Part.WINDOW, Part.DOOR} <= set(np.unique(user.drawing()))
    user.until_photo_follows(facades)
    for name in ("Rectangle", "Window"):
        expect(user.control(name, "radio")).to_be_checked()
    expect(user.control("Delete")).to_be_disabled()
    pad, photo = (user.page.get_by_test_id(name) for name in ("pad", "photo"))
    expect(pad).to_be_in_viewport(ratio=1)
    expect(photo).to_be_in_viewport(ratio=1)
    assert pad.bounding_box()["x"] + pad.bounding_box()["width"] < photo.bounding_box()["x"]


def test_the_photo_follows_during_a_drag_and_no_file_is_written(user, facades, server):
    files, photo = set(server.folder.rglob("*")), user.page.get_by_test_id("photo").element_handle()
    user.press("Clear")
    user.drag((60, 60), (89, 109), release=False)
    user.until(lambda: boxes(user) == [(60, 60, 30, 50)])
    user.until_photo_follows(facades)
    user.page.mouse.move(*user.on_pad(159, 139))
    user.until(lambda: boxes(user) == [(60, 60, 100, 80)])
    user.until_photo_follows(facades)
    user.page.mouse.up()
    assert photo.evaluate("canvas => canvas.isConnected")
    assert set(server.folder.rglob("*")) == files


def test_brush_eraser_wall_and_sky(user):
    user.press("Clear")
    user.pick("Door", "Brush")
    user.drag((50, 50), (150, 150))
    assert set(np.unique(user.drawing())) == {Part.WALL, Part.DOOR}
    assert user.drawing()[[100, 50], [100, 150]].tolist() == [Part.DOOR, Part.WALL]
    user.pick("Eraser")
    user.drag((80, 120), (120, 80))
    assert user.drawing()[[100, 60], [100, 60]].tolist() == [Part.WALL, Part.DOOR]
    user.pick("Wall")
    user.drag((20, 20), (200, 200))
    assert user.drawing()[60, 60] == Part.DOOR
    user.pick("Sky")
    user.drag((0, 0), (255, 69))
    assert user.drawing()[[60, 75], [60, 75]].tolist() == [Part.SKY, Part.DOOR]


def test_strokes_that_grew_move_by_move_are_the_same_when_traced_at_once(user):
    for tool, bends in (("Brush", [(250, 40), (30, 200)]), ("Eraser", [(-20, 90), (200, 230)])):
        before = user.drawing()
        user.pick("Door", tool)
        user.drag((20, 20), (120, 60), release=False)
        for bend in bends:
            user.page.mouse.move(*user.on_pad(*bend), steps=5)
        user.page.mouse.up()
        assert (user.drawing() != before).sum() > 500
    drawn = user.drawing()
    user.reload()
    assert np.array_equal(user.drawing(), drawn)


def test_shapes_are_moved_resized_duplicated_gathered_and_deleted(user):
    user.press("Clear")
    user.drag((20, 20), (49, 59))
    user.pick("Select")
    user.drag((30, 30), (70, 50))
    assert boxes(user) == [(60, 40, 30, 40)]
    user.drag((91, 81), (101, 101))  # the grip at its lower right
    assert boxes(user) == [(60, 40, 40, 60)]
    user.press("Duplicate")
    assert boxes(user) == [(60, 40, 40, 60), (106, 40, 40, 60)]
    user.drag((10, 10), (200, 150))
    user.drag((80, 70), (80, 170))
    assert boxes(user) == [(60, 140, 40, 60), (106, 140, 40, 60)]
    user.keys("Escape")
    user.drag((120, 170), (120, 170))
    user.press("Delete")
    assert boxes(user) == [(60, 140, 40, 60)]


def test_repeat_makes_rows_and_columns_of_a_window_with_its_sill(user):
    user.press("Clear")
    user.drag((20, 20), (39, 49))
    user.pick("Sill")
    user.drag((18, 50), (41, 53))
    user.pick("Repeat")
    user.drag((30, 30), (150, 130))
    assert boxes(user) == [(x, y, 20, 30) for y in (20, 70, 120) for x in (20, 60, 100, 140)]
    assert len(boxes(user, Part.SILL)) == 12
    user.press("Undo")
    assert len(boxes(user)) == 1


def test_undo_and_redo_cover_drawing_clearing_canvases_and_examples(user):
    states = [user.drawing()]

    def note_a_change():
        user.until(lambda: not np.array_equal(user.drawing(), states[-1]))
        states.append(user.drawing())

    user.drag((5, 5), (40, 40))
    note_a_change()
    for name in ("Clear", *list(EXAMPLES)[1:], "Surprise me", "Surprise me"):
        user.press(name)
        note_a_change()
    for name, shape in {"Wide": (256, 384), "Square": (256, 256), "Tall": (384, 256)}.items():
        user.pick(name)
        note_a_change()
        assert states[-1].shape == shape
    for state in reversed(states[:-1]):
        user.keys("ControlOrMeta+z")
        assert np.array_equal(user.drawing(), state)
    expect(user.control("Undo")).to_be_disabled()
    user.press("Redo")
    user.keys("ControlOrMeta+y", "ControlOrMeta+Shift+z")
    assert np.array_equal(user.drawing(), states[3])


def test_the_keyboard_alone_draws_and_reaches_every_control(user):
    user.press("Clear")
    user.page.get_by_test_id("pad").focus()
    user.keys("Enter", "Shift+ArrowLeft", "ArrowUp", "Alt+ArrowRight")
    assert boxes(user) == [(110, 111, 21, 32)]
    user.keys("ControlOrMeta+d", ",", "Delete")
    assert boxes(user) == [(137, 111, 21, 32)]

    for tab in ("Facades", "Digits"):
        user.press(tab, "tab")
        bench = user.page.locator(".bench:visible")
        # Tab stops once in a group of radio buttons, where the arrow keys take over.
        controls = bench.locator(":is(button, select, input:not([type=radio])):visible:enabled")
        stops = controls.or_(bench.locator(":checked:visible"))
        bench.evaluate("bench => bench.addEventListener('focusin', (e) => e.target.reached = true)")
        user.keys(*["Tab"] * (stops.count() + 8))
        assert stops.count() > 20
        assert (
            stops.evaluate_all("all => all.filter((e) => !e.reached).map((e) => e.outerHTML)") == []
        )
        roles = ("- button", "- radio ", "- radio:", "- slider", "- textbox", "- combobox")
        lines = [line.strip() for line in bench.aria_snapshot().splitlines()]
        assert [line for line in lines if line.startswith(roles) and '"' not in line] == []


def test_a_finger_and_a_pen_draw_on_a_phone(visit, server, facades):
    user = visit(server, "phone")
    assert user.page.evaluate("document.documentElement.scrollWidth") == 390
    for name in ("pad", "photo"):
        expect(user.page.get_by_test_id(name)).to_be_in_viewport(ratio=1)
    user.press("Clear")
    user.page.evaluate("scrollTo(0, 0)")
    hardware = user.page.context.new_cdp_session(user.page)

    def at(*place):
        return dict(zip("xy", user.on_pad(*place), strict=True))

    for kind, points in {"Start": [at(50, 50)], "Move": [at(99, 149)], "End": []}.items():
        hardware.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    pen = {"pointerType": "pen", "button": "left", "clickCount": 1}
    for kind, x, y in [("Pressed", 150, 50), ("Moved", 179, 99), ("Released", 179, 99)]:
        hardware.send("Input.dispatchMouseEvent", {"type": f"mouse{kind}", **pen, **at(x, y)})
    user.until(lambda: boxes(user) == [(50, 50, 50, 100), (150, 50, 30, 50)])
    user.until_photo_follows(facades)
