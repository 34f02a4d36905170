"""The self-test's step for the concordance, the counts, coding and the exports."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from tempdesk.corpus.export import Format
from tempdesk.gui.workbench.images import save_figure
from tempdesk.paths import user_folder

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow
    from tempdesk.gui.workbench.corpus import CorpusTools


def drive(window: "MainWindow", tools: "CorpusTools") -> Iterator[Callable[[], object]]:
    tools.find("了")
    yield lambda: tools.desk and tools.desk.inquiry.live.is_complete and tools.desk.inquiry.query.text
    assert tools.desk
    desk, concordance, folder = tools.desk, tools.desk.concordance, user_folder()
    yield lambda: concordance.found and concordance.found.query.text and concordance.lines.rowCount()

    window.show_panel(tools.tabs[1])
    yield lambda: desk.statistics.table and desk.statistics.table.total == concordance.lines.rowCount()
    table = desk.statistics.table
    assert table
    for name in "counts.svg", "counts.png":
        save_figure(folder / name, desk.statistics.printed(table, shaded=True))
    desk.statistics.open_examples((0, 0))  # the first row's hits
    yield lambda: concordance.isVisible() and concordance.lines.rowCount() == table.counts[0, -1]

    dialog = concordance.code()
    yield dialog.codes.rowCount
    dialog.codes.setData(dialog.table.currentIndex(), "perfective")
    dialog.accept()
    yield lambda: any(decisions.codes for decisions in window.session.job.decided.values())

    for format in Format:
        path = folder / f"analysis{format.suffix}"
        desk.exporting.analysis(format, path)
        yield (path if format.suffix else path / "annotation.conf").exists
