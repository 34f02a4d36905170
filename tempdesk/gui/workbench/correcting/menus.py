"""The menus that offer corrections, the same wherever a word or a relation is shown."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QMenu

from tempdesk.analysis import Category, EventClass, Form, RelationType, Role, SegmentAnalysis, Verb
from tempdesk.document import Span
from tempdesk.gui import labels, widgets
from tempdesk.gui.workbench.correcting.corrector import Corrector, Located

translate = QCoreApplication.translate

NEAREST = 10  # verbs or phrases that a menu offers on either side
_GROUP_STARTS = Form.SIMPLE_PAST, Form.SIMPLE_FUTURE, Form.MODAL


class Menus(Corrector):
    """Each method fills a menu, and ticks what the analysis says now."""

    def add_all(self, menu: QMenu, place: Located) -> None:
        """Whatever can be corrected about the word at a place."""
        analysis = self.session.analyses.of(place.row)
        words = analysis.chinese.words if analysis else ()
        index = next((index for index, word in enumerate(words) if word.overlaps(place.span)), None)
        if analysis is None or index is None:
            return
        word = Located(place.row, words[index].span)
        if verb := self._verb(word):
            event = Located(place.row, verb.span)
            self.add_forms(menu.addMenu(translate("Corrections", "Form")), event)
            self.add_classes(menu.addMenu(translate("Corrections", "Event Class")), event)
            self._add_partners(menu.addMenu(translate("Corrections", "Relation With")), event)
            if self.session.phrases(place.row):
                self.add_phrases(menu.addMenu(translate("Corrections", "Translated By")), event)
            _offer(menu, translate("Corrections", "Not a Verb"), partial(self.set_verb, event, False))
        else:
            _offer(menu, translate("Corrections", "Mark as a Verb"), partial(self.set_verb, word, True))
        menu.addSeparator()
        self.add_roles(menu.addMenu(translate("Corrections", "Indicator")), word)
        self._add_boundaries(menu.addMenu(translate("Corrections", "Word Boundaries")), place.row, analysis, index)
        self.add_removal(menu, word)

    def add_removal(self, menu: QMenu, word: Located) -> None:
        if self.is_corrected(word):
            menu.addSeparator()
            _offer(menu, translate("Corrections", "Remove My Corrections Here"), partial(self.revert, word))

    def add_forms(self, menu: QMenu, place: Located) -> None:
        verb = self._verb(place)
        for form in Form:
            if form in _GROUP_STARTS:
                menu.addSeparator()
            _offer(menu, labels.label(form), partial(self.set_form, place, form), bool(verb and verb.form is form))

    def add_classes(self, menu: QMenu, place: Located) -> None:
        verb = self._verb(place)
        for each in EventClass:
            _offer(
                menu, labels.label(each), partial(self.set_class, place, each), bool(verb and verb.event_class is each)
            )

    def add_roles(self, menu: QMenu, word: Located) -> None:
        analysis = self.session.analyses.of(word.row)
        found = next((i for i in analysis.chinese.indicators if i.overlaps(word.span)), None) if analysis else None
        place, present = (Located(word.row, found.span), found.role) if found else (word, None)
        for role in (*Role, None):
            text = labels.label(role) if role else translate("Corrections", "no indicator")
            _offer(menu, text, partial(self.set_indicator, place, role), role is present)
        if found:
            menu.addSeparator()
            categories = menu.addMenu(translate("Corrections", "Category"))
            for category in Category:
                choose = partial(self.set_indicator, place, found.role, category)
                _offer(categories, labels.label(category), choose, category is found.category, category)

    def add_phrases(self, menu: QMenu, place: Located) -> None:
        """The English that may translate a verb."""
        segment, verb = self.session.job.segments[place.row], self._verb(place)
        phrases, linked = self.session.phrases(place.row), verb.phrase if verb else None
        middle = len(phrases) * place.span.start // len(segment.zh) if linked is None else linked
        for index in _around(middle, len(phrases)):
            choose = partial(self.set_link, place, phrases[index])
            _offer(
                menu, phrases[index].of(segment.en), choose, index == linked, _following(segment.en, phrases[index], 24)
            )
        menu.addSeparator()
        _offer(menu, translate("Corrections", "no English verb"), partial(self.set_link, place, None), linked is None)

    def add_sources(self, menu: QMenu, row: int, english: Span) -> None:
        """The verbs that the phrase at a place in the English may translate."""
        analysis, phrases = self.session.analyses.of(row), self.session.phrases(row)
        index = max((index for index, phrase in enumerate(phrases) if phrase.overlaps(english)), default=None)
        if analysis and index is not None:
            for number in _around(len(analysis.verbs) * index // len(phrases), len(analysis.verbs)):
                verb, linked = Located(row, analysis.verbs[number].span), analysis.verbs[number].phrase == index
                choose = partial(self.set_link, verb, None if linked else phrases[index])
                _offer(menu, self.text(verb), choose, linked, self._context(verb))

    def add_relations(self, menu: QMenu, first: Located, second: Located, shown: RelationType | None) -> None:
        """`first` is the earlier in the text."""
        words = self.text(first), self.text(second)
        for relation in RelationType:
            choose = partial(self.set_relation, first, second, relation)
            _offer(menu, labels.label(relation), choose, relation is shown, labels.meaning(relation, *words))
        if self.given_relation(first, second):
            menu.addSeparator()
            _offer(
                menu, translate("Corrections", "Remove My Relation"), partial(self.set_relation, first, second, None)
            )

    def _add_partners(self, menu: QMenu, place: Located) -> None:
        verbs = list(self._verbs_near(place.row))
        own = verbs.index(place)
        for index in _around(own, len(verbs)):
            if index != own:
                first, second = verbs[min(own, index)], verbs[max(own, index)]
                analysis, pair = self.session.analyses.of(second.row), (self.reference(first), self.reference(second))
                relations = analysis.relations if analysis else ()
                shown = next((each.type for each in relations if (each.first, each.second) == pair), None)
                title = widgets.literal(f"{self.text(first)} → {self.text(second)}")
                partner = menu.addMenu(f"{title}\t{labels.label(shown) if shown else ''}")
                partner.aboutToShow.connect(partial(self._fill_relations, partner, first, second, shown))
        menu.setEnabled(len(verbs) > 1)

    def _fill_relations(self, menu: QMenu, first: Located, second: Located, shown: RelationType | None) -> None:
        if menu.isEmpty():
            self.add_relations(menu, first, second, shown)

    def _add_boundaries(self, menu: QMenu, row: int, analysis: SegmentAnalysis, index: int) -> None:
        words, text = analysis.chinese.words, self.session.job.segments[row].zh
        word = words[index]
        for cut in range(word.start + 1, word.end)[: 2 * NEAREST]:
            parts = Span(word.start, cut), Span(cut, word.end)
            title = translate("Corrections", "Split into {0} | {1}").format(*(part.of(text) for part in parts))
            _offer(menu, title, partial(self.set_words, row, parts))
        menu.addSeparator()
        for left, right in ((index - 1, index), (index, index + 1)):
            if left >= 0 and right < len(words) and words[left].end == words[right].start:
                whole = Span(words[left].start, words[right].end)
                title = translate("Corrections", "Join into {0}").format(whole.of(text))
                _offer(menu, title, partial(self.set_words, row, [whole]))
        menu.setEnabled(not menu.isEmpty())

    def _verb(self, place: Located) -> Verb | None:
        analysis = self.session.analyses.of(place.row)
        return next((verb for verb in analysis.verbs if verb.overlaps(place.span)), None) if analysis else None

    def _verbs_near(self, row: int) -> Iterator[Located]:
        """Those of the row, and of its neighbours in the same text."""
        for near in (row - 1, row, row + 1):
            if near in self.session.job.text_at(row) and (analysis := self.session.analyses.of(near)):
                yield from (Located(near, verb.span) for verb in analysis.verbs)

    def _context(self, place: Located) -> str:
        return _following(self.session.job.segments[place.row].zh, place.span, 6)


def _offer(menu: QMenu, text: str, chosen: Callable[[], object], ticked: bool | None = None, note: str = "") -> None:
    action = menu.addAction("\t".join(map(widgets.literal, filter(None, (text, note)))))
    action.setCheckable(ticked is not None)
    action.setChecked(bool(ticked))
    action.triggered.connect(lambda: chosen())


def _around(index: int, count: int) -> range:
    return range(max(index - NEAREST, 0), min(index + NEAREST + 1, count))


def _following(text: str, span: Span, length: int) -> str:
    """Enough of what follows to tell one occurrence from another."""
    return f"…{text[span.end : span.end + length]}"
