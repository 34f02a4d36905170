"""Which verbs a time expression dates."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from tempdesk.analysis import Aspect, Chinese, Embedding, Event, EventClass, Frame, Tense, TimeExpression, TimeKind
from tempdesk.chinese.clauses import clause_at
from tempdesk.chinese.conditions import REACH
from tempdesk.chinese.dates import DATELINE_END
from tempdesk.chinese.events import reports, starting_in
from tempdesk.chinese.lexicon import Signal
from tempdesk.chinese.words import word_at
from tempdesk.document import Span

FARTHEST = 240  # characters that a scope may run for

_STATE = list(EventClass).index(EventClass.STATE)
_LOOK_BACK = 3  # characters
_STANDARD = re.compile(
    "(?:[比较像]|相对|超过|[高低多少大小好优强弱快慢早晚当似同对关由至用处限]于)$"
)  # 比去年 dates nothing
_NOUN_MODIFIERS = ("compound:nn", "nmod:assmod", "nmod", "amod")
_ASIDES = {Signal.CAUSE, Signal.CONCESSION, Signal.SINCE, Signal.PURPOSE}  # such clauses keep their own time
_TURNS: dict[Tense | None, set[Signal]] = {
    Tense.PAST: {Signal.FUTURE, Signal.PRESENT, Signal.UP_TO_NOW, Signal.PROGRESSIVE},
    Tense.PRESENT: {Signal.PAST, Signal.FUTURE},
    Tense.FUTURE: {Signal.PAST, Signal.PERFECT, Signal.EXPERIENTIAL, Signal.PROGRESSIVE},
    None: {Signal.FUTURE, Signal.PRESENT, Signal.PAST},
}


def with_scopes(chinese: Chinese) -> Chinese:
    """Works from the last expression back, since each governs only up to the next that dates a clause."""
    times: list[TimeExpression] = []
    limit = len(chinese.text)
    for time in reversed(chinese.times):
        index = clause_at(chinese.clauses, time.start)
        clause = chinese.clauses[index]
        near = Span(max(clause.start, time.start - REACH), min(clause.end, time.end + FARTHEST))
        scope = _local_scope(chinese, time, near) or _wide_scope(chinese, time, index, limit)
        verbs = starting_in(chinese.events, scope.start, scope.end)
        times.append(replace(time, scope=scope) if verbs else time)
        if time.frame is not Frame.FLOATING and any(verb.embedding is not Embedding.RELATIVE for verb in verbs):
            limit = scope.start if starting_in(chinese.events, clause.start, scope.start) else clause.start
    return replace(chinese, times=tuple(reversed(times)))


def _local_scope(chinese: Chinese, time: TimeExpression, clause: Span) -> Span | None:
    """The scope of an expression that cannot reach beyond its clause; None for one that can."""
    nothing, rest_of_clause = Span(time.start, time.start), Span(time.start, clause.end)
    earlier = starting_in(chinese.events, clause.start, time.start)
    later = starting_in(chinese.events, time.end, clause.end)
    lead = chinese.text[max(time.start - _LOOK_BACK, 0) : time.start]
    is_length = time.kind is TimeKind.DURATION and time.frame is Frame.FLOATING
    if _STANDARD.search(lead):
        return nothing
    if earlier and lead.endswith(("于", "在", "自")) and time.start - earlier[-1].end <= 1:
        if later and later[0].start == time.end:
            return rest_of_clause  # 定于明年举行
        if earlier[-1].embedding is Embedding.RELATIVE or not chinese.text.startswith("的", time.end):
            return Span(earlier[-1].start, time.end)  # 成立于1998年
    if _modifies_noun(chinese, time):
        return nothing
    if earlier and not later:
        return Span(earlier[-1].start, time.end) if is_length else nothing  # 睡了三个小时; 推迟到明年
    if later and later[0].embedding is Embedding.RELATIVE and not _skips_relative(chinese, time, later):
        return Span(time.start, later[0].end)
    if any(verb.embedding is not Embedding.RELATIVE for verb in earlier) and not reports(chinese, earlier[-1]):
        return rest_of_clause  # 计划明年建成
    if later and (is_length or _signals(chinese, clause.start, later[0].start) & _ASIDES):
        return rest_of_clause
    return None


def _wide_scope(chinese: Chinese, time: TimeExpression, index: int, limit: int) -> Span:
    """Runs on through the sentence, until a verb of saying, a quotation, a semicolon, a state or a turn in time."""
    own, end = chinese.clauses[index], time.end
    has_verb = False
    for clause in chinese.clauses[index : index + REACH]:
        start = max(clause.start, time.end)
        if (clause.sentence, clause.quoted) != (own.sentence, own.quoted) or start > time.end + FARTHEST:
            break
        turns = _TURNS[time.direction] | _ASIDES | {Signal.CONTRAST}
        if has_verb and (clause.start >= limit or _signals(chinese, start, clause.end) & turns):
            break
        verbs = starting_in(chinese.events, start, min(clause.end, time.end + FARTHEST))
        if has_verb and (chinese.text[start - 1] in "；;" or (time.frame is Frame.CLOSED and _describes(verbs))):
            break
        end = min(clause.end, time.end + FARTHEST)
        for verb in verbs:
            if has_verb and verb.start >= limit:
                return Span(time.start, limit)
            if verb.embedding is not Embedding.RELATIVE:
                if reports(chinese, verb):
                    return Span(time.start, verb.end)
                has_verb = True
    return Span(time.start, end)


def _describes(verbs: Sequence[Event]) -> bool:
    """A state outlasts the dated event before it: 该校1958年建校，是一所工科院校."""
    main = next((verb for verb in verbs if verb.embedding is Embedding.MAIN), None)
    return main is not None and main.aspect is Aspect.NONE and main.class_probabilities[_STATE] > 0.5


def _signals(chinese: Chinese, start: int, end: int) -> set[str]:
    return {indicator.signal for indicator in starting_in(chinese.indicators, start, min(end, start + FARTHEST))}


def _modifies_noun(chinese: Chinese, time: TimeExpression) -> bool:
    if chinese.text.startswith(("的", "之"), time.end):
        return not chinese.text.startswith(("的时候", "的一天", "之际"), time.end)
    if DATELINE_END.match(chinese.text, time.end):
        return True
    last = chinese.words[word_at(chinese.words, time.end - 1)]
    head = chinese.words[last.head]
    return last.dependency in _NOUN_MODIFIERS and head.start >= time.end and head.pos in ("NN", "NR")


def _skips_relative(chinese: Chinese, time: TimeExpression, later: Sequence[Event]) -> bool:
    """As in 警方昨天对涉案的男子提起公诉, where the noun phrase opens after the expression."""
    between = starting_in(chinese.words, time.end, later[0].start)
    head = chinese.words[chinese.words[word_at(chinese.words, time.end - 1)].head]
    has_main = any(verb.embedding is not Embedding.RELATIVE for verb in later)
    return has_main and bool(between) and (head.start > later[0].end or between[0].pos in ("P", "BA"))
