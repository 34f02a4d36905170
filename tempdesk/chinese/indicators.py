"""Finds the lexicon's forms in a segment, and decides the role of each occurrence."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tempdesk.analysis import POS_TAGS, Category, Clause, Indicator, Role
from tempdesk.chinese import conditions
from tempdesk.chinese.conditions import BITS, REACH, Condition, Surroundings
from tempdesk.chinese.lexicon import GAP, Entry, Lexicon
from tempdesk.chinese.words import Words
from tempdesk.corrections import IndicatorCorrection
from tempdesk.document import Span
from tempdesk.encoder import Floats

SURE = 0.9  # the probability at which the encoder overrules an ambiguous row
SURE_AGAINST_JIEBA = 0.98  # and at which it finds an ambiguous form inside a word, as in 糖吃多了会长蛀牙

_ENCODER_ROLES = (None, *Role)
_TAG_BITS = [BITS[tag] | (BITS["time"] if tag == "NT" else 0) for tag in POS_TAGS]
_PUNCTUATION = re.compile(r"\W")
_SUFFIXES = (Category.AUXILIARY, Category.TREND_VERB)  # jieba's dictionary has them inside words: 看着, 笑起来


class _Rule(NamedTuple):
    entry: Entry
    conditions: tuple[Condition, ...]

    def applies(self, around: Surroundings, start: int, end: int) -> bool:
        return all(condition.holds(around, start, end) for condition in self.conditions)


class _Form(NamedTuple):
    text: str
    alone: list[_Rule]
    pairs: list[_Rule]  # of which this is the first half


class _Opening(NamedTuple):
    """What may be the first half of a pair."""

    span: Span
    entries: list[Entry]
    clause: Clause
    sentence_end: int


class IndicatorFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._forms: dict[str, _Form] = {}
        for entry in lexicon.entries:
            text, gap, _ = entry.form.partition(GAP)
            form = self._forms.setdefault(text, _Form(text, [], []))
            (form.pairs if gap else form.alone).append(_Rule(entry, conditions.parse(entry.when)))
        self._ambiguous = {entry.form.partition(GAP)[0] for entry in lexicon.entries if entry.ambiguous}
        self._suffixes = {entry.form for entry in lexicon.entries if entry.category in _SUFFIXES and entry.ambiguous}
        self._look_alikes = self._forms.keys() - {e.form.partition(GAP)[0] for e in lexicon.entries if e.role}
        self._by_initial: dict[str, list[_Form]] = {}
        for text in sorted(self._forms, key=len, reverse=True):
            self._by_initial.setdefault(text[0], []).append(self._forms[text])
        self._any_form = re.compile(
            "|".join(
                f"{re.escape(initial)}(?={'|'.join(re.escape(form.text[1:]) for form in forms)})"
                for initial, forms in self._by_initial.items()
            )
        )

    def find(
        self, words: Words, clauses: Sequence[Clause], verbs: Sequence[Span], times: Sequence[Span], roles: Floats
    ) -> list[Indicator]:
        text, kinds = words.text, _kinds(words, verbs, times)
        sentence_starts = {clause.sentence: clause.start for clause in reversed(clauses)}
        sentence_ends = {clause.sentence: clause.end for clause in clauses}
        found: list[Indicator] = []
        openings: list[_Opening] = []
        for clause in clauses:
            around = Surroundings(text, kinds, sentence_starts[clause.sentence], clause.start, clause.end)
            taken = 0
            for match in self._any_form.finditer(text, clause.start, clause.end):
                start = match.start()
                for form, end, is_word in self._forms_at(words, start, roles) if start >= taken else ():
                    # Inside a word, the table and the encoder must both find an indicator.
                    entry, pairs = _decide(form, around, start, end, roles if is_word else None)
                    if pairs:
                        openings.append(_Opening(Span(start, end), pairs, clause, sentence_ends[clause.sentence]))
                    if entry and entry.role:
                        found.append(_indicator(start, end, entry))
                    if entry or pairs:
                        taken = end
                        break
        for opening in reversed(openings):  # an inner pair claims its second half first
            _pair(opening, found)
        return found

    def corrected(
        self, text: str, found: list[Indicator], corrections: Sequence[IndicatorCorrection]
    ) -> list[Indicator]:
        for correction in corrections:
            same = next((old for old in found if old.span == correction.span and old.role is correction.role), None)
            found = [indicator for indicator in found if not indicator.overlaps(correction)]
            if correction.role:
                indicator = same or self._with_role(correction.of(text), correction, correction.role)
                found.append(replace(indicator, category=correction.category or indicator.category))
        return sorted(found, key=lambda indicator: indicator.start)

    def _with_role(self, text: str, span: Span, role: Role) -> Indicator:
        form = self._forms.get(text, _Form(text, [], []))
        entries = [rule.entry for rule in form.alone + form.pairs if rule.entry.role]
        entry = next((e for e in entries if e.role is role), entries[0] if entries else Entry(text, None, role))
        signal = entry.signal if entry.role is role else None
        return _indicator(span.start, span.end, replace(entry, form=text, role=role, signal=signal))

    def _forms_at(self, words: Words, start: int, roles: Floats) -> Iterator[tuple[_Form, int, bool]]:
        """The forms that may stand here, longest first, each with its end and whether it is a whole word."""
        for form in self._by_initial[words.text[start]]:
            end = start + len(form.text)
            if not words.text.startswith(form.text, start) or words.is_fixed(start) or words.is_fixed(end):
                continue
            is_word = words.may_cut(end) and (form.text in self._suffixes or words.may_cut(start))
            is_disguise = form.text in self._look_alikes and words.is_within_word(start, end)  # 着急 in 别着急
            if (
                is_word
                or is_disguise
                or (form.text in self._ambiguous and max(roles[start, 1:].tolist()) >= SURE_AGAINST_JIEBA)
            ):
                yield form, end, is_word


def _kinds(words: Words, verbs: Sequence[Span], times: Sequence[Span]) -> list[int]:
    kinds = [*map(_TAG_BITS.__getitem__, words.tags), BITS["pause"]]
    for mark in _PUNCTUATION.finditer(words.text):
        kinds[mark.start()] = BITS["pause"] | BITS["PU"]
    for spans, bit in (verbs, BITS["event"]), (times, BITS["time"]):
        for span in spans:
            for offset in range(span.start, span.end):
                kinds[offset] |= bit
    return kinds


def _decide(
    form: _Form, around: Surroundings, start: int, end: int, roles: Floats | None
) -> tuple[Entry | None, list[Entry]]:
    """The row for the form alone, and the pairs that it may open."""
    entry = next((rule.entry for rule in form.alone if rule.applies(around, start, end)), None)
    pairs = [rule.entry for rule in form.pairs if rule.entry.role and rule.applies(around, start, end)]
    may_overrule = entry.ambiguous if entry else any(rule.entry.ambiguous for rule in form.alone)
    if roles is not None and (may_overrule or pairs):
        probabilities = roles[start].tolist()
        if (best := max(probabilities)) >= SURE:
            role = _ENCODER_ROLES[probabilities.index(best)]
            pairs = [pair for pair in pairs if pair.role is role or not pair.ambiguous]
            if may_overrule and role is not (entry.role if entry else None):
                fitting = (rule.entry for rule in reversed(form.alone) if rule.entry.role is role)
                entry = next(fitting, entry) if role else None  # a role's last row is its most general
    return entry, pairs


def _pair(opening: _Opening, found: list[Indicator]) -> None:
    """Joins an opening to the nearest indicator that completes one of its pairs."""
    first = opening.span
    after = bisect_left(found, first.end, key=lambda indicator: indicator.start)
    for index in range(after, len(found)):
        second = found[index]
        if second.start >= min(opening.sentence_end, first.end + REACH):
            return
        if second.category is Category.POSITION_WORD and second.start >= opening.clause.end:
            continue  # such a word closes a phrase, within one clause
        for entry in opening.entries:
            if entry.form.partition(GAP)[2] == second.entry and entry.role is second.role:
                found[index] = replace(_indicator(second.start, second.end, entry), category=second.category)
                stands_alone = after > 0 and found[after - 1].start == first.start
                found[after - stands_alone : after] = [_indicator(first.start, first.end, entry)]
                return


def _indicator(start: int, end: int, entry: Entry) -> Indicator:
    category, role = entry.category or Category.ADVERB, entry.role or Role.TENSE_ASPECT
    return Indicator(start, end, entry.form, category, role, entry.gloss, str(entry.signal or ""))
