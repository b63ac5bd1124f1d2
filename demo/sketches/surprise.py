"""Laying out a new building: bays across, storeys down, and a few throws of the dice."""

from random import Random

from gan_core.facades.classes import Part

from .shapes import Shape, Sketch, box, sketch, windows

GROUND_FLOOR = 70  # px
TRIMMINGS = (
    (Part.SILL,),
    (Part.LINTEL, Part.SILL),
    (Part.LINTEL, Part.SILL, Part.ORNAMENT),
    (Part.SHUTTER, Part.SILL),
)


def surprise(width: int, height: int, seed: int) -> Sketch:
    dice = Random(seed)
    side, roof = dice.choice([0, 0, 14, 28]), dice.randrange(8, 44)
    span, cornice = width - 2 * side, dice.randrange(9, 18)
    bays = _divide(side + 4, width - side - 4, dice.randrange(40, 56))
    street = height - GROUND_FLOOR
    storeys = _divide(roof + cornice + 2, street, dice.randrange(54, 72))
    pane = round(bays.step * dice.uniform(0.36, 0.46))
    lefts = [bay + (bays.step - pane) // 2 for bay in bays]

    shapes = [
        box(Part.WALL, side, roof, span, height - roof),
        box(Part.LEDGE, side - min(side, 6), roof, span + 2 * min(side, 6), cornice),
        box(Part.LEDGE, side, street, span, dice.randrange(5, 10)),
    ]
    pillared = dice.random() < 0.3
    if pillared:
        top = roof + cornice
        shapes += [box(Part.PILLAR, x - 4, top, 8, street - top) for x in [*bays, bays.stop]]
    # Shutters and balconies need the room that pillars take.
    trimmings = dice.choice(TRIMMINGS[:-1] if pillared else TRIMMINGS)
    balconied = [] if pillared else dice.choice([lefts, lefts[1:-1], [lefts[0], lefts[-1]]])
    tall = storeys.step - dice.randrange(27, 32)
    for top in storeys:
        has_balconies = dice.random() < 0.4
        for left in lefts:
            if has_balconies and left in balconied:
                shapes += windows([left], [top + 13], pane, tall + 6, Part.LINTEL, Part.BALCONY)
            else:
                shapes += windows([left], [top + 13], pane, tall, *trimmings)
    return sketch((width, height), *shapes, *_ground_floor(dice, bays, pane, street))


def _ground_floor(dice: Random, bays: range, pane: int, top: int) -> list[Shape]:
    entrance = bays[len(bays) // 2] if len(bays) % 2 else dice.choice(bays)
    has_shops = dice.random() < 0.4
    shapes = [box(Part.DOOR, entrance + (bays.step - 26) // 2, top + 18, 26, GROUND_FLOOR - 18)]
    for bay in bays:
        if bay != entrance and has_shops:
            shapes.append(box(Part.SHOP, bay + 4, top + 18, bays.step - 8, GROUND_FLOOR - 23))
        elif bay != entrance:
            shapes += windows([bay + (bays.step - pane) // 2], [top + 20], pane, 30, Part.SILL)
    return shapes


def _divide(start: int, stop: int, roughly: int) -> range:
    """Where each of several equal parts starts. What is left over is shared by both ends."""
    count = round((stop - start) / roughly)
    step, spare = divmod(stop - start, count)
    first = start + spare // 2
    return range(first, first + count * step, step)
