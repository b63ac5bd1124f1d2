"""What comes into the pad and goes out of it, and how its photo looks."""

import json
from random import Random

import numpy as np
from PIL import Image, ImageColor
from playwright.sync_api import expect

from gan_core import read_labels
from gan_core.facades.classes import Part, label_picture
from gan_core.facades.styles import PRESETS

from .visitor import same_picture

HAND_OVER = """(bench, [kind, bytes]) => {
  const files = new DataTransfer();
  files.items.add(new File([new Uint8Array(bytes)], "labels.png"));
  const options = { bubbles: true, dataTransfer: files, clipboardData: files };
  bench.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""


def test_downloads_are_exact_and_a_sketch_opens_again(user, facades, tmp_path):
    user.press("Town hall")
    user.pick("Brick", "Brush")
    user.drag((10, 10), (90, 120))
    user.pick("Eraser")
    user.drag((10, 110), (200, 110))
    drawing, style = user.drawing(), user.style()
    with Image.open(user.download("Download photo")) as photo:
        assert same_picture(photo, facades.render(drawing, *style))
    with Image.open(user.download("Download label map")) as labels:
        assert labels.convert("RGB").tobytes() == label_picture(drawing).tobytes()
    sketch = tmp_path / "kept.json"
    sketch.write_bytes(user.download("Download sketch").read_bytes())

    user.press("Cottage")
    user.pick("Sage")
    user.upload("Open…", sketch)
    user.until(lambda: np.array_equal(user.drawing(), drawing))
    user.until_photo_follows(facades, style)


def test_a_label_map_is_uploaded_dropped_or_pasted_and_can_be_edited(user, label_file):
    classes, bench = read_labels(label_file), user.page.locator(".bench.facades")
    for way in ("upload", "drop", "paste"):
        user.press("Clear")
        if way == "upload":
            user.upload("Open…", label_file)
        else:
            bench.evaluate(HAND_OVER, [way, list(label_file.read_bytes())])
        user.until(lambda: np.array_equal(user.drawing(), classes))
    user.pick("Select")
    y, x = np.argwhere(classes == Part.WINDOW)[0].tolist()
    user.drag((x + 2, y + 2), (x + 2, y + 2))
    user.keys("Delete")
    assert user.drawing()[y, x] != Part.WINDOW


def test_a_bad_file_is_explained_and_the_drawing_stays(user, tmp_path):
    user.expected_errors.append("422")
    before, good = user.drawing(), json.loads(user.download("Download sketch").read_text())
    for name, contents, message in [
        ("notes.png", "not a picture", "not a picture"),
        ("large.png", " " * (2**24 + 1), "at most 16 MB"),
        ("other.json", "[1, 2", "not a GAN Studio sketch"),
        ("newer.json", json.dumps(good | {"version": 2}), "needs a newer GAN Studio"),
        ("vast.json", json.dumps(good | {"width": 10**6}), "size cannot be read"),
        ("odd.json", json.dumps(good | {"shapes": [{"part": "<b>"}]}), "shapes cannot be read"),
    ]:
        (tmp_path / name).write_text(contents)
        user.upload("Open…", tmp_path / name)
        expect(user.page.get_by_text(message)).to_be_visible()
    assert np.array_equal(user.drawing(), before)


READ_EACH = """async (texts) => {
  const load = (name) => import(`/studio/static/${name}.js`);
  const [{ fromText }, { rasterise }, { Refusal }] =
    await Promise.all(["pad/format", "pad/raster", "failures"].map(load));
  const settings = await (await fetch("/studio/facades/settings.json")).json();
  return texts.map((text) => {
    try {
      const { ids } = rasterise(fromText(text, settings), settings.parts);
      return ids.every((id) => id >= 1 && id <= 12) ? "drawn" : text;
    } catch (error) {
      return error instanceof Refusal ? "refused" : text;
    }
  });
}"""


def test_a_sketch_with_any_value_replaced_is_drawn_or_refused(user):
    stroke = {"radius": 3, "points": [[1, 2], [30, 40]]}
    shapes = [
        {"part": "door", "box": [1, 2, 30, 40], "erased": [stroke]},
        {"part": "sky", "stroke": stroke},
    ]
    good = json.loads(user.download("Download sketch").read_text()) | {"shapes": shapes}
    oddities, dice = [None, -1, 0, 0.5, 9999, 1e99, "", "wall", [], {}, [[]], True], Random(0)

    def damaged(value):
        if not isinstance(value, dict | list) or dice.random() < 0.15:
            return dice.choice(oddities)
        copy, key = (
            value.copy(),
            dice.choice([*value] if isinstance(value, dict) else range(len(value))),
        )
        copy[key] = damaged(value[key])
        return copy

    texts = [json.dumps(damaged(good)) for _ in range(2000)]
    assert set(user.page.evaluate(READ_EACH, texts)) == {"drawn", "refused"}


def test_presets_pickers_variations_and_a_photos_colours(user, facades, tmp_path):
    def wall_comes_near(colour):
        wall = (user.drawing() == Part.WALL).repeat(2, 0).repeat(2, 1)
        user.until(
            lambda: np.abs(user.sees("photo")[wall].mean(0) - ImageColor.getrgb(colour)).max() < 25
        )

    expect(user.control("Style", "radiogroup").locator("img")).to_have_count(len(PRESETS))
    user.pick("Brick")
    wall_comes_near(PRESETS["Brick"]["wall"])
    styles = [user.style()]
    user.press("Vary")
    styles.append(user.style())
    assert styles[1][1].wall == styles[0][1].wall and styles[1][1].look != styles[0][1].look
    user.until_photo_follows(facades)

    for name, colour in {"Wall": "#90a880", "Trim": "#f0f0e0", "Windows": "#303050"}.items():
        user.page.get_by_label(f"{name} colour").fill(colour)
        assert getattr(user.style()[1], name.lower()) == colour
    user.until_photo_follows(facades)

    Image.new("RGB", (300, 200), "#c89080").save(tmp_path / "house.jpg")
    user.upload("From a photo…", tmp_path / "house.jpg")
    wall_comes_near("#c89080")
    before = user.style()
    user.press("Another style")
    assert user.style()[1].wall != before[1].wall
