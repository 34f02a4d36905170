"""The linguist's tools. A worker imports `lab.calls` through this package, so it loads no Qt itself."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow


def install(window: "MainWindow") -> None:
    from tempdesk.gui.workbench import corpus
    from tempdesk.gui.workbench.tools import Workbench

    Workbench(window)
    corpus.install(window)
