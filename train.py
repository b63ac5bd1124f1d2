"""Train the GANs. `python train.py --help` lists the options."""

import sys

from gan_core.commands.train import main

if __name__ == "__main__":
    main(sys.argv[1:])
