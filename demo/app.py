"""Open the studio. `python demo/app.py --help` lists the options."""

import sys
from pathlib import Path

if __name__ == "__main__":
    # Python puts this folder on the path, but the packages are found from the one above.
    sys.path[0] = str(Path(__file__).resolve().parents[1])
    from demo.serve import main

    main(sys.argv[1:])
