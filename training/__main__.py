"""Rebuilds models/ from a data folder: `python -m training DATA [STEP...]`.

Each step reads what the steps before it wrote, so rerun the later ones after any that you change.
"""

import argparse
import logging
from importlib import import_module
from pathlib import Path

from tempdesk.paths import MODELS

STEPS = {
    "english": "training.english",
    "alignment": "training.alignment",
    "projection": "training.projection",
    "encoder": "training.encoder.recipe",
    "relations": "training.relations",
    "tense": "training.tense",
    "review": "training.review",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds train/ and dev/")
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"{', '.join(STEPS)}; all by default")
    parser.add_argument("--work", type=Path, default=Path("build/training"), help="for caches and checkpoints")
    options = parser.parse_intermixed_args()
    if unknown := set(options.steps) - STEPS.keys():
        parser.error(f"no such step: {', '.join(sorted(unknown))}")
    options.work.mkdir(parents=True, exist_ok=True)
    logging.basicConfig(format="%(asctime)s %(message)s")
    log = logging.getLogger("training")
    log.setLevel(logging.INFO)
    for name, module in STEPS.items():
        if name in (options.steps or STEPS):
            log.info("building %s", name)
            import_module(module).build(options.data, options.work, MODELS)


if __name__ == "__main__":
    main()
