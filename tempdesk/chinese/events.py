"""Describes each verb: the kind of clause that it heads, its aspect marking and its negation."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, TypeVar

from tempdesk.analysis import Aspect, Category, Chinese, Embedding, Event, Indicator, Word
from tempdesk.chinese.clauses import clause_at
from tempdesk.chinese.conditions import REACH
from tempdesk.chinese.lexicon import Signal
from tempdesk.chinese.words import word_at
from tempdesk.document import Span
from tempdesk.encoder import Encoding

_EMBEDDINGS = {
    "ROOT": Embedding.MAIN,
    **dict.fromkeys(("acl", "amod", "nmod:assmod", "compound:nn"), Embedding.RELATIVE),
    **dict.fromkeys(("advcl:loc", "advmod:dvp", "advmod:loc", "nmod:prep", "nmod:tmod"), Embedding.ADJUNCT),
    **dict.fromkeys(("ccomp", "xcomp", "dobj", "nsubj"), Embedding.COMPLEMENT),
}  # a verb with another label, such as a conjunct, is embedded as its head is
_DEEPEST = 12  # heads to climb; the encoder's may form a cycle
_SUBORDINATING = {
    *(Signal.BEFORE, Signal.AFTER, Signal.WHEN, Signal.SINCE, Signal.UNTIL),
    *(Signal.CAUSE, Signal.CONDITION, Signal.CONCESSION, Signal.PURPOSE),
}
_OPENS_CLAUSE = (Category.CONJUNCTION, Category.PREPOSITION)
_PARTICLES: dict[str, Aspect] = {Signal.EXPERIENTIAL: Aspect.GUO, Signal.DURATIVE: Aspect.ZHE}
_LONGEST_COMPLEMENT = 2  # characters between a verb and its particle, as in 说清楚了
_COMPLEMENT_TAGS = {"VV", "VA", "P", "AS", "AD"}
_CLAUSE_END = re.compile(r"(?:[吗吧呢啊呀嘛啦哦么没]|没有)?(?:[^\w“‘「『《（(\s]|\s(?![\dA-Za-z])|$)")
_NEGATIVE_VERB = re.compile("没|无[法力需须]|无$|不[是在会能行够肯愿想要知再]|未|[^巴恨对差了怪免少忍禁]不.$")
_LINKER = re.compile("[的之]")

_start = attrgetter("start")
_Item = TypeVar("_Item", bound=Span)


class _Neighbourhood(NamedTuple):
    """What stands between a verb and the verbs beside it, within its clause."""

    verb: Span
    word: int
    before: Sequence[Indicator]
    after: Sequence[Indicator]
    words_after: Sequence[Word]


def starting_in(items: Sequence[_Item], start: int, end: int) -> Sequence[_Item]:
    return items[bisect_left(items, start, key=_start) : bisect_left(items, end, key=_start)]


def describe_events(chinese: Chinese, verbs: Sequence[Span], encoding: Encoding) -> tuple[Event, ...]:
    """`chinese` has its words, clauses and indicators."""
    events: list[Event] = []
    for index, its_verbs in groupby(verbs, lambda verb: clause_at(chinese.clauses, verb.start)):
        clause = chinese.clauses[index]
        nears = list(_neighbourhoods(chinese, clause, list(its_verbs)))
        embeddings = [_embedding(chinese, clause, near) for near in nears]
        # A final 了 belongs to the clause's last verb, passing over those of relative clauses.
        unrelative = [near for near, kind in zip(nears, embeddings, strict=True) if kind is not Embedding.RELATIVE]
        has_final_le = any(_is_final_le(indicator, chinese.text) for indicator in nears[-1].after)
        for near, embedding in zip(nears, embeddings, strict=True):
            start, end = near.verb.start, near.verb.end
            aspect = _aspect(near, chinese.text, final_le=has_final_le and near is (unrelative or nears)[-1])
            probabilities = (tuple(c[start].tolist()) for c in (encoding.event_class, encoding.tense, encoding.form))
            events.append(
                Event(start, end, near.word, index, embedding, aspect, _is_negated(chinese, near), *probabilities)
            )
    return tuple(events)


def _neighbourhoods(chinese: Chinese, clause: Span, verbs: list[Span]) -> Iterator[_Neighbourhood]:
    starts = [clause.start, *(verb.end for verb in verbs[:-1])]
    ends = [*(verb.start for verb in verbs[1:]), clause.end]
    for start, verb, end in zip(starts, verbs, ends, strict=True):
        yield _Neighbourhood(
            verb,
            word_at(chinese.words, verb.start),
            starting_in(chinese.indicators, start, verb.start + 1),
            starting_in(chinese.indicators, verb.start + 1, end),
            starting_in(chinese.words, verb.end, end),
        )


def _embedding(chinese: Chinese, clause: Span, near: _Neighbourhood) -> Embedding:
    """Function words are surer than the parse, so they come first."""
    closer = next((i for i in near.after if i.category is Category.POSITION_WORD and i.signal in _SUBORDINATING), None)
    linker = next((word for word in near.words_after[:-1] if word.pos == "DEC"), None)
    parsed = _parsed_embedding(chinese, clause, near.word)
    is_copula = chinese.words[near.word].pos == "VC"
    if closer and not (linker and linker.start < closer.start and parsed is Embedding.RELATIVE):
        return Embedding.ADJUNCT
    if linker and not is_copula and (parsed is not Embedding.MAIN or linker.start == near.verb.end):
        return Embedding.RELATIVE
    if any(i.signal in _SUBORDINATING and i.category in _OPENS_CLAUSE for i in near.before):
        return Embedding.ADJUNCT
    return parsed


def _parsed_embedding(chinese: Chinese, clause: Span, index: int) -> Embedding:
    """By the first label on the way to the root that the order of the words bears out."""
    verb = chinese.words[index]
    for _ in range(_DEEPEST):
        word = chinese.words[index]
        index = word.head
        match _EMBEDDINGS.get(word.dependency):
            case Embedding.MAIN:
                break
            case Embedding.RELATIVE if _LINKER.search(chinese.text, verb.end, min(clause.end, verb.end + REACH)):
                return Embedding.RELATIVE
            case Embedding.ADJUNCT if chinese.words[index].start > word.start:
                return Embedding.ADJUNCT
            case Embedding.COMPLEMENT if _may_govern(chinese, chinese.words[index], word):
                return Embedding.COMPLEMENT
    return Embedding.MAIN


def _may_govern(chinese: Chinese, head: Word, complement: Word) -> bool:
    """Across a pause, only a verb that reports or ends its clause takes a complement."""
    if head.start > complement.start:
        return complement.dependency == "nsubj"
    clause = chinese.clauses[clause_at(chinese.clauses, head.start)]
    return complement.start < clause.end or clause.end - head.end <= 2 or reports(chinese, head)


def reports(chinese: Chinese, verb: Span) -> bool:
    return any(i.signal == Signal.REPORTED for i in starting_in(chinese.indicators, verb.start, verb.end))


def _aspect(near: _Neighbourhood, text: str, *, final_le: bool) -> Aspect:
    attached = [i for i in near.after if i.category is Category.AUXILIARY and _is_attached(near, i)]
    if aspect := next((_PARTICLES[p.signal] for p in attached if p.signal in _PARTICLES), None):
        return aspect
    if any(particle.signal == Signal.PERFECTIVE and not _is_final_le(particle, text) for particle in attached):
        return Aspect.DOUBLE_LE if final_le else Aspect.VERBAL_LE
    if any(indicator.signal == Signal.PROGRESSIVE for indicator in near.before):
        return Aspect.ZAI
    return Aspect.FINAL_LE if final_le else Aspect.NONE


def _is_final_le(indicator: Indicator, text: str) -> bool:
    return indicator.signal == Signal.PERFECTIVE and bool(_CLAUSE_END.match(text, indicator.end))


def _is_attached(near: _Neighbourhood, particle: Indicator) -> bool:
    return particle.start - near.verb.end <= _LONGEST_COMPLEMENT and all(
        word.pos in _COMPLEMENT_TAGS for word in near.words_after[:_LONGEST_COMPLEMENT] if word.start < particle.start
    )


def _is_negated(chinese: Chinese, near: _Neighbourhood) -> bool:
    """A negation does not reach out of a modifier, as in 未公开的情报显示."""
    negation = next((i for i in reversed(near.before) if i.signal == Signal.NEGATIVE), None)
    if negation and all(word.pos != "DEC" for word in starting_in(chinese.words, negation.end, near.verb.start)):
        return True
    return bool(_NEGATIVE_VERB.match(near.verb.of(chinese.text)))
