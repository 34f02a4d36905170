"""The menus that narrow a query. They count what each choice would leave, off the event loop."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QEvent, QSignalBlocker, Qt
from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from tempdesk.corpus.crosstab import CrossTab, tabulate
from tempdesk.corpus.query import Filter
from tempdesk.corpus.translations import comparable
from tempdesk.corpus.variables import Level, Origin, Variable, variable
from tempdesk.gui import labels, widgets
from tempdesk.gui.workbench.corpus import wording
from tempdesk.gui.workbench.corpus.inquiry import Answering, Inquiry

MOST_CHOICES = 100
Found = TypeVar("Found")


def groups(variables: list[Variable]) -> list[list[Variable]]:
    """The files' own, what is read from the Chinese, the English, and the predictions."""

    def rank(each: Variable) -> int:
        return (
            0 if each.level is Level.SEGMENT else 2 if each.is_english else 3 if each.origin is Origin.PREDICTED else 1
        )

    return [list(group) for _, group in groupby(sorted(variables, key=rank), key=rank)]


class _CountingMenu(QMenu):
    def __init__(self, inquiry: Inquiry, parent: QWidget) -> None:
        super().__init__(parent)
        self.inquiry = inquiry
        self.setStyleSheet("QMenu { menu-scrollable: 1; }")
        self.ensurePolished()
        QCoreApplication.sendEvent(self, QEvent(QEvent.Type.StyleChange))  # only then does a menu read that hint

    def answering(self, fill: Callable[[Found], object]) -> Answering[Found]:
        def fill_at_once(found: Found) -> None:
            """A visible menu lays itself out anew for each item added, so it passes for hidden meanwhile."""
            is_visible = self.isVisible()
            self.setAttribute(Qt.WidgetAttribute.WA_WState_Visible, False)
            fill(found)
            self.setAttribute(Qt.WidgetAttribute.WA_WState_Visible, is_visible)
            if is_visible:
                with QSignalBlocker(self):
                    self.popup(self.pos())  # fits it to the screen again

        return Answering(self.inquiry.session, fill_at_once, self.say)

    def say(self, text: str) -> None:
        self.clear()
        remark = QWidgetAction(self)
        remark.setDefaultWidget(widgets.frame(widgets.row(widgets.label(text, "muted"), margins=(10, 5))))
        self.addAction(remark)

    def add_counted(self, text: str, count: int, is_on: bool, choose: Callable[[], object]) -> None:
        shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, 420)
        action = self.addAction(f"{widgets.literal(shown)}\t{labels.number(count)}", choose)
        action.setCheckable(True)
        action.setChecked(is_on)


class FilterMenu(QMenu):
    def __init__(self, inquiry: Inquiry, parent: QWidget) -> None:
        super().__init__(parent)
        self._inquiry = inquiry
        self._submenus: dict[str, ValuesMenu] = {}
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        for group in groups(self._inquiry.variables):
            self.addSeparator()
            for each in group:
                if each.name not in self._submenus:
                    self._submenus[each.name] = ValuesMenu(self._inquiry, each, self)
                self.addAction(self._submenus[each.name].menuAction())  # addMenu would take it over


class ValuesMenu(_CountingMenu):
    def __init__(self, inquiry: Inquiry, asked: Variable, parent: QWidget) -> None:
        super().__init__(inquiry, parent)
        self._variable, self._answering = asked, self.answering(self._fill)
        self.setTitle(widgets.literal(wording.flagged_title(asked)))
        self.aboutToShow.connect(self._count)

    @property
    def _filter(self) -> Filter:
        name = self._variable.name
        return next((each for each in self.inquiry.query.filters if each.variable == name), Filter(name, ()))

    def _count(self) -> None:
        self.say(self.tr("Counting…"))
        unfiltered = self.inquiry.query.without(self._variable.name)
        self._answering.ask(partial(tabulate, self.inquiry.live.corpus, unfiltered, self._variable.name))

    def _fill(self, table: CrossTab) -> None:
        chosen = self._filter
        counts = dict(zip(table.rows.values, table.counts[:, -1].tolist(), strict=False))
        self.say(self.tr("No hits"))
        if counts or chosen.values:
            self.clear()
        for name in dict.fromkeys([*list(counts)[:MOST_CHOICES], *chosen.values]):
            is_on = name in chosen.values
            values = tuple(each for each in chosen.values if each != name) if is_on else (*chosen.values, name)
            choose = partial(self._use, replace(chosen, values=values))
            self.add_counted(wording.value(self._variable, name), counts.get(name, 0), is_on, choose)
        if chosen.values:
            self.addSeparator()
            invert = partial(self._use, replace(chosen, negated=not chosen.negated))
            action = self.addAction(self.tr("All but Those Ticked"), invert)
            action.setCheckable(True)
            action.setChecked(chosen.negated)

    def _use(self, condition: Filter) -> None:
        query = self.inquiry.query.without(condition.variable)
        self.inquiry.ask(query.narrowed(condition) if condition.values else query)


class CompareMenu(_CountingMenu):
    def __init__(self, inquiry: Inquiry, add_files: Callable[[], object], parent: QWidget) -> None:
        super().__init__(inquiry, parent)
        self._add_files, self._answering = add_files, self.answering(self._fill)
        self.aboutToShow.connect(self._look)

    def _look(self) -> None:
        self.say(self.tr("Looking for translations of one source…"))
        self._answering.ask(partial(comparable, self.inquiry.live.corpus))

    def _fill(self, pairs: Counter[Filter]) -> None:
        query = self.inquiry.query
        self.say(self.tr("Segments in common") if pairs else self.tr("No Chinese text here has two translations"))
        for sides, count in pairs.most_common(MOST_CHOICES):
            text = f"{wording.title(variable(sides.variable))}: {wording.comparison(sides)}"
            is_on = sides == query.compare
            self.add_counted(text, count, is_on, partial(self.inquiry.ask, query.comparing(None if is_on else sides)))
        self.addSeparator()
        self.addAction(self.tr("Add Another Translation…"), self._add_files)
