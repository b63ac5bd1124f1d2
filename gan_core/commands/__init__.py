"""The commands that need no interface. Each module has a `main(arguments)`."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image

from ..errors import InputError


@contextmanager
def plain_errors() -> Iterator[None]:
    """Ends a command with one line, and no traceback, when the user can mend the cause."""
    # Such a picture is refused anyway, with a clearer message.
    warnings.simplefilter("ignore", Image.DecompressionBombWarning)
    try:
        yield
    except (InputError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
