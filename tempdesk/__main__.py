"""A command goes to the command line; anything else opens the window."""

import multiprocessing
import os
import sys

COMMANDS = {"analyze", "apply", "check", "evaluate", "export", "relate", "search", "train", "--help", "-h", "--version"}


def main() -> None:
    # Work is spread over processes; idle threads of the numeric libraries would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    multiprocessing.freeze_support()
    arguments = sys.argv[1:]
    if arguments and arguments[0] in COMMANDS:
        from tempdesk.cli import app as command_line

        sys.exit(command_line.run(arguments))
    from tempdesk.gui import app as window

    sys.exit(window.run(arguments))


if __name__ == "__main__":
    main()
