"""The tabs under the grid."""

from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from tempdesk.gui import widgets


class Panels(QTabWidget):
    """A panel that needs room gets it while it is in front. It gives it back unless the user has moved the divider."""

    def __init__(self, splitter: QSplitter) -> None:
        super().__init__(documentMode=True)
        self._splitter = splitter
        self._shares: dict[QWidget, float] = {}
        self._usual_sizes: list[int] | None = None
        self.tabBar().setAccessibleName(self.tr("Panels"))
        self.currentChanged.connect(self._make_room)
        splitter.splitterMoved.connect(self._keep_sizes)

    def add(self, panel: QWidget, title: str, share: float = 0.0) -> None:
        self._shares[panel] = share
        self.addTab(panel, widgets.literal(title))

    def _make_room(self) -> None:
        sizes = self._usual_sizes or self._splitter.sizes()
        wanted = round(sum(sizes) * self._shares[self.currentWidget()])
        if wanted > sizes[-1]:
            self._usual_sizes = sizes
            self._splitter.setSizes([sum(sizes) - wanted, wanted])
        elif self._usual_sizes:
            self._usual_sizes = None
            self._splitter.setSizes(sizes)

    def _keep_sizes(self) -> None:
        self._usual_sizes = None
