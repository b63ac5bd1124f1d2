"""Undoing the blended edges of a label map that was compressed, blurred or resized.

A blend of two label colours can look like a third. So only solid patches are believed at first,
and the classes then grow out from those. Exact maps skip this, since it drops lone thin lines.
"""

import numpy as np
from numpy.typing import NDArray

REACH = 16  # px that a thin line may run out from a patch of its class


def without_blends(
    nearest: NDArray[np.uint8], colours: NDArray[np.int32], distances: NDArray[np.float32]
) -> NDArray[np.uint8]:
    """`nearest` and `colours` are (h, w), and `distances[colour]` says how far each class is."""
    seen = np.uint16(1) << nearest  # a set of classes is a number with a bit for each
    believed = np.pad(_across_3x3(np.bitwise_or, _across_3x3(np.bitwise_and, seen)), 1)
    result = np.pad(nearest, 1)
    believed_at, result_at, colour_at = believed.ravel(), result.ravel(), np.pad(colours, 1).ravel()
    stride, class_bits = (
        believed.shape[1],
        np.uint16(1) << np.arange(distances.shape[1], dtype="u2"),
    )

    def neighbours(places: NDArray[np.intp]) -> NDArray[np.uint16]:
        return np.bitwise_or.reduce([believed_at[places + s] for s in (-stride, -1, 1, stride)])

    doubtful = np.flatnonzero(np.pad(believed[1:-1, 1:-1] == 0, 1))
    for _ in range(REACH):  # a pixel keeps its class if that joins it to a believed one
        joined = neighbours(doubtful) & class_bits[result_at[doubtful]]
        believed_at[doubtful] = joined
        doubtful = doubtful[joined == 0]
    for _ in range(REACH):  # the rest take the nearest colour among their believed neighbours
        options = neighbours(doubtful)
        places, allowed = doubtful[options != 0], options[options != 0, None] & class_bits
        result_at[places] = np.where(allowed, distances[colour_at[places]], np.inf).argmin(axis=1)
        believed_at[places] = class_bits[result_at[places]]
        doubtful = doubtful[options == 0]
    return result[1:-1, 1:-1]


def _across_3x3(combine: np.ufunc, bits: NDArray[np.uint16]) -> NDArray[np.uint16]:
    padded = np.pad(bits, 1, mode="edge")
    rows = combine(combine(padded[:-2], padded[1:-1]), padded[2:])
    return combine(combine(rows[:, :-2], rows[:, 1:-1]), rows[:, 2:])
