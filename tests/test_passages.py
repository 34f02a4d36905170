from hypothesis import given
from hypothesis import strategies as st

from tempdesk.analysis import Tense
from tempdesk.corrections import NO_CORRECTIONS, Corrections
from tempdesk.document import Document, Segment, Span
from tempdesk.passages import LEAD_IN, MOST_SEGMENTS, Reading, split


def document_of(*lengths, independent=False):
    docs = [str(doc) for doc, length in enumerate(lengths) for _ in range(length)]
    segments = tuple(Segment(str(number), f"第{number}句。", doc=doc) for number, doc in enumerate(docs))
    return Document("test", segments, independent=independent)


@given(st.lists(st.integers(1, 150), max_size=4))
def test_passages_report_each_segment_once_and_never_cross_texts(lengths):
    document = document_of(*lengths)
    passages = list(split(document))
    assert tuple(segment for passage in passages for segment in passage.own_segments) == document.segments
    assert all(len({segment.doc for segment in passage.segments}) == 1 for passage in passages)
    assert all(len(passage.own_segments) <= MOST_SEGMENTS for passage in passages)
    assert sum(passage.opens_text for passage in passages) == len(lengths)


def test_a_later_passage_carries_its_lead_in_and_the_date_of_its_text():
    first, second = split(document_of(MOST_SEGMENTS + 2), Reading(dates={"0": "2019-09-XX"}))
    assert second.segments[: second.lead_in] == first.segments[-LEAD_IN:]
    assert (second.opening, second.date) == (first.opening, "2019-09-XX")


def test_the_user_overrules_the_format_on_where_texts_end():
    memory = document_of(4, independent=True)
    assert [(len(p.segments), p.opens_text) for p in split(memory)] == [(1, False)] * 4
    reading = Reading(independent=False, text_starts=frozenset({"3"}))
    assert [len(passage.segments) for passage in split(memory, reading)] == [3, 1]


def test_only_the_passage_that_a_correction_touches_changes():
    document, correction = document_of(2, 2), Corrections(words=(Span(0, 2),))
    untouched, corrected = split(document, Reading(narration={"2": Tense.PAST}), {"3": correction})
    assert untouched == next(split(document))
    assert corrected.corrections == (NO_CORRECTIONS, correction)
    assert corrected.narration == (Tense.PAST, None)
