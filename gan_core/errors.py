"""The one error that users are meant to read."""

from numbers import Integral

NAMELESS = "the picture"


class InputError(ValueError):
    """A file, option or argument that cannot be used. The message names it and says why."""

    def about(self, file: object) -> InputError:
        """The same cause, for the file from which a nameless picture came."""
        return InputError(f"{file}: {str(self).removeprefix(f'{NAMELESS}: ')}")


def whole_number(name: str, value: object, low: int, high: int) -> int:
    if not isinstance(value, Integral) or not low <= int(value) <= high:
        raise InputError(
            f"{name} must be a whole number from {low:,} to {high:,}, not {value!r:.40}"
        )
    return int(value)
