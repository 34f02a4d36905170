"""Which verbs a time expression dates."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from tempdesk.analysis import Chinese, Embedding, Event, Frame, Indicator, Tense, TimeExpression, TimeKind
from tempdesk.chinese.clauses import clause_at
from tempdesk.chinese.events import starting_in
from tempdesk.chinese.lexicon import Signal
from tempdesk.chinese.words import word_at
from tempdesk.document import Span

_COMPARED = re.compile("(?:[比较与和同跟像于]|相对|不同于|超过|是|为)$")  # 比去年 names a standard, and dates nothing
_DATES_ITS_VERB = re.compile("[于在自]$")  # 成立于1998年
_NOT_DATING = re.compile("[高低多少大小好优强弱快慢早晚相当似同对关由至用处限]于$")
_NOUN_MODIFIERS = ("compound:nn", "nmod:assmod", "nmod", "amod")
_LOOK_BACK = 3  # characters
_TURNS: dict[Tense | None, tuple[Signal, ...]] = {
    Tense.PAST: (Signal.FUTURE, Signal.PRESENT),
    Tense.FUTURE: (Signal.PAST, Signal.PERFECT, Signal.EXPERIENTIAL, Signal.PROGRESSIVE),
    Tense.PRESENT: (Signal.PAST, Signal.FUTURE),
    None: (),
}
_ASIDES = (Signal.CONTRAST, Signal.CAUSE)  # 但… and 因为… keep their own time


def with_scopes(chinese: Chinese) -> Chinese:
    """Works from the last expression back, since each governs only up to the next that does."""
    if not chinese.times:
        return chinese
    sentence_ends = {clause.sentence: index for index, clause in enumerate(chinese.clauses)}
    times, limit = [], len(chinese.text)
    for time in reversed(chinese.times):
        index = clause_at(chinese.clauses, time.start)
        clause = chinese.clauses[index]
        scope = _local_scope(chinese, time, clause)
        if scope is None:
            end = limit if limit > clause.end else clause.end
            scope = Span(time.start, _wide_end(chinese, time, range(index, sentence_ends[clause.sentence] + 1), end))
            if starting_in(chinese.events, time.end, limit) and limit < clause.end:
                scope = Span(time.start, limit)  # 昨天来今天走; but the two of 去年夏天每天 share their verbs
            limit = time.start if starting_in(chinese.events, clause.start, time.start) else clause.start
        elif scope.start < scope.end and time.frame is not Frame.FLOATING and not _is_embedded(chinese, scope):
            limit = min(scope.start, time.start)
        has_verbs = starting_in(chinese.events, scope.start, scope.end)
        times.append(replace(time, scope=scope) if has_verbs else time)
    return replace(chinese, times=tuple(reversed(times)))


def _is_embedded(chinese: Chinese, scope: Span) -> bool:
    return all(event.embedding is Embedding.RELATIVE for event in starting_in(chinese.events, scope.start, scope.end))


def _local_scope(chinese: Chinese, time: TimeExpression, clause: Span) -> Span | None:
    """The scope of an expression that cannot reach beyond its clause."""
    text, nothing = chinese.text, time.scope
    earlier = starting_in(chinese.events, clause.start, time.start)
    later = starting_in(chinese.events, time.end, clause.end)
    lead = text[max(time.start - _LOOK_BACK, 0) : time.start]
    if earlier and _DATES_ITS_VERB.search(lead) and not _NOT_DATING.search(lead) and time.start - earlier[-1].end <= 1:
        if not text.startswith("的", time.end) or earlier[-1].embedding is Embedding.RELATIVE:
            return (
                Span(time.start, clause.end) if later[:1] and later[0].start == time.end else _up_to(earlier[-1], time)
            )
        return nothing
    if (
        _modifies_noun(chinese, time)
        or _NOT_DATING.search(lead)
        or (_COMPARED.search(lead) and not lead.endswith("于"))
    ):
        is_cleft = lead.endswith("是") and later and not _modifies_noun(chinese, time)  # 是去年来的
        return Span(time.start, later[0].end) if is_cleft else nothing
    if earlier and not later and (time.frame is Frame.FLOATING or time.start == earlier[-1].end):
        is_length = time.kind is TimeKind.DURATION and time.frame is Frame.FLOATING
        if is_length or earlier[-1].embedding is not Embedding.MAIN or not _reports(chinese, earlier[-1]):
            return _up_to(earlier[-1], time) if is_length else nothing
    if later and later[0].embedding is Embedding.RELATIVE and not _skips_relative(chinese, time, later):
        return Span(time.start, later[0].end)
    if time.kind is TimeKind.DURATION and time.frame is Frame.FLOATING and later:
        return Span(time.start, clause.end)
    if earlier and any(event.embedding is not Embedding.RELATIVE for event in earlier):
        return None if later and _reports(chinese, earlier[-1]) else Span(time.start, clause.end)
    if later and any(i.signal in _OWN_TIME for i in starting_in(chinese.indicators, clause.start, later[0].start)):
        return Span(time.start, clause.end)
    return None


_OWN_TIME = (Signal.CAUSE, Signal.CONCESSION, Signal.SINCE, Signal.PURPOSE)


def _up_to(verb: Event, time: TimeExpression) -> Span:
    return Span(verb.start, time.end)


def _reports(chinese: Chinese, verb: Event) -> bool:
    return any(i.signal == Signal.REPORTED for i in starting_in(chinese.indicators, verb.start, verb.end))


def _modifies_noun(chinese: Chinese, time: TimeExpression) -> bool:
    if chinese.text.startswith(("的", "之"), time.end):
        return not chinese.text.startswith("的时候", time.end)
    index = word_at(chinese.words, time.end - 1)
    last, head = chinese.words[index], chinese.words[chinese.words[index].head]
    return last.dependency in _NOUN_MODIFIERS and head.start >= time.end and head.pos in ("NN", "NR")


def _skips_relative(chinese: Chinese, time: TimeExpression, later: Sequence[Event]) -> bool:
    """警方昨天对涉案的男子提起公诉: a preposition opens the noun phrase after the expression."""
    between = starting_in(chinese.words, time.end, later[0].start)
    has_main = any(event.embedding is not Embedding.RELATIVE for event in later)
    head = chinese.words[chinese.words[word_at(chinese.words, time.end - 1)].head]
    return has_main and bool(between) and (head.start > later[0].end or between[0].pos in ("P", "BA"))


def _wide_end(chinese: Chinese, time: TimeExpression, clauses: range, limit: int) -> int:
    """Runs on through the sentence, until a verb of saying, a quotation or a turn to another time."""
    own = chinese.clauses[clauses[0]]
    end, has_verb = own.end, False
    for index in clauses:
        clause = chinese.clauses[index]
        indicators = starting_in(chinese.indicators, max(clause.start, time.end), clause.end)
        if clause.start >= limit or clause.quoted != own.quoted or (has_verb and _turns(time, indicators)):
            break
        events = starting_in(chinese.events, max(clause.start, time.end), clause.end)
        if saying := next((e for e in events if e.embedding is not Embedding.RELATIVE and _reports(chinese, e)), None):
            return min(saying.end, limit)
        end, has_verb = clause.end, has_verb or any(event.embedding is Embedding.MAIN for event in events)
    return min(end, limit)


def _turns(time: TimeExpression, indicators: Sequence[Indicator]) -> bool:
    turns = _TURNS[time.direction] + _ASIDES
    return any(indicator.signal in turns for indicator in indicators)
