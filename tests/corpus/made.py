"""Analyses written out by hand, so that these tests do not depend on the models.

A word is `text/TAG`, then perhaps `/indicator category` or, for a verb, `=English phrase:form`.
"""

import re

from tempdesk.analysis import (
    Aspect,
    Category,
    Chinese,
    Clause,
    Embedding,
    English,
    Event,
    EventClass,
    Form,
    Indicator,
    Odds,
    Relation,
    RelationType,
    Role,
    SegmentAnalysis,
    Tense,
    Verb,
    VerbPhrase,
    VerbRef,
    Word,
)
from tempdesk.chinese.script import simplify
from tempdesk.corpus.entries import Entry
from tempdesk.corpus.index import Corpus
from tempdesk.document import Segment

TOKEN = re.compile(
    r"(?P<text>[^/]+)/(?P<tag>[A-Z]+)"
    r"(?:/(?P<category>[A-Z]+)(?::(?P<entry>.+))?|=(?P<phrase>.+):(?P<form>\w+))?"
)


def entry(row, words, en="", file="a.tsv", doc="", relations=(), **metadata):
    """`relations` holds (first verb, type, second verb); a verb is its number, or a VerbRef into another segment."""
    tokens = [TOKEN.fullmatch(token) for token in words.split()]
    zh = "".join(token["text"] for token in tokens)
    text, id = simplify(zh), str(row + 1)
    made, clauses, indicators, events, verbs, phrases = [], [], [], [], [], []
    start = clause_start = sentence = 0
    for index, token in enumerate(tokens):
        end = start + len(token["text"])
        made.append(Word(start, end, text[start:end], token["tag"], 0, "dep"))
        if token["category"]:
            category = Category(token["category"])
            role = Role.CONNECTIVE if category in ("C", "PS") else Role.TENSE_ASPECT
            indicators.append(Indicator(start, end, token["entry"] or text[start:end], category, role, ""))
        if token["tag"] == "VV":
            marked = index + 1 < len(tokens) and tokens[index + 1]["text"] == "了"
            aspect = Aspect.VERBAL_LE if marked else Aspect.NONE
            events.append(Event(start, end, index, len(clauses), Embedding.MAIN, aspect, False, (), (), ()))
            if token["phrase"]:
                phrase = token["phrase"].replace("_", " ")
                at = en.index(phrase)
                phrases.append(VerbPhrase(at, at + len(phrase), Form(token["form"]), phrase.split()[-1], 0))
            link = len(phrases) - 1 if token["phrase"] else None
            verbs.append(Verb(start, end, EventClass.PUNCTUAL, Tense.PAST, (0.8, 0.1, 0.1), Form.SIMPLE_PAST, link))
        if token["tag"] == "PU" or index == len(tokens) - 1:
            clauses.append(Clause(clause_start, end, sentence, False))
            clause_start, sentence = end, sentence + (token["text"] == "。")
        start = end

    def ref(verb):
        return verb if isinstance(verb, VerbRef) else VerbRef(verbs[verb].start, verbs[verb].end, id)

    classes = EventClass.PUNCTUAL, EventClass.PUNCTUAL
    related = tuple(Relation(ref(a), ref(b), RelationType(kind), 0.9, *classes, Odds()) for a, kind, b in relations)
    chinese = Chinese(text, tuple(made), tuple(clauses), tuple(indicators), (), tuple(events))
    english = English(en, (Word(0, len(en), en, "X", 0, "ROOT"),) if en else (), tuple(phrases))
    segment = Segment(id, zh, en, doc, metadata=tuple(metadata.items()))
    return Entry(row, file, segment, SegmentAnalysis(id, chinese, english, tuple(verbs), related))


ENTRIES = [
    entry(
        0,
        "去年/NT/T ，/PU 工厂/NN 关/VV=closed:simple_past 了/AS/U 。/PU",
        "Last year the factory closed.",
        doc="one",
        genre="news",
    ),
    entry(
        1,
        "为了/P 了解/VV 行情/NN ，/PU 他/PN 已经/AD/D 问/VV=has_asked:present_perfect 了/AS/U 三/CD 家/M 。/PU",
        "For the prices he has asked three shops.",
        doc="one",
        relations=[(VerbRef(5, 6, "1"), "BEFORE", 0), (0, "AFTER", 1)],
        genre="news",
    ),
    entry(
        2,
        "她/PN 一/AD/C:一…就 開/VV=opened:simple_past 門/NN ，/PU 貓/NN 就/AD/C:一…就"
        " 跑/VV=ran:simple_past 了/SP/U 。/PU",
        "As she opened the door, the cat ran.",
        doc="two",
        relations=[(0, "MEETS", 1)],
        genre="fiction",
    ),
    entry(
        3,
        "一/CD 人/NN 等/VV 著/AS/U 。/PU 天/NN 就/AD 亮/VV 了/SP/U",
        "Alone. Dawn.",
        doc="two",
        genre="fiction",
    ),
    entry(4, "春天/NN 了/SP/U ，/PU 走/VV 吧/SP", doc="three"),
]


def corpus(entries=ENTRIES):
    return Corpus.of(entries)


def keywords(hits):
    return [hits.line(index).keyword.of(hits.line(index).segment.zh) for index in range(len(hits))]


def rows(hits):
    return [row for row, _ in hits.places()]
