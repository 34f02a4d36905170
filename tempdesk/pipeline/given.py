"""Passages whose verbs are given, by a label or by the user, rather than found."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from tempdesk.analysis import Chinese
from tempdesk.corrections import VerbCorrection
from tempdesk.document import Document, Segment, Span
from tempdesk.errors import TempDeskError
from tempdesk.examples import VerbExample
from tempdesk.passages import Passage, split
from tempdesk.tense import LabelledPassage


def check_pair(text: str, first: Span, second: Span) -> None:
    for name, verb in (("first", first), ("second", second)):
        if not 0 <= verb.start < verb.end <= len(text) or verb.of(text).isspace():
            raise TempDeskError(f"the {name} verb, {verb.start} to {verb.end}, is no word of the text")
    if first.overlaps(second):
        raise TempDeskError("the two verbs overlap")


def with_verbs(passage: Passage, verbs: Mapping[int, Iterable[Span]]) -> Passage:
    """The passage, corrected so that these spans, by the index of their segment, are events."""
    corrected = []
    for index in range(len(passage.segments)):
        known = passage.corrections_of(index)
        added = (VerbCorrection(verb.start, verb.end) for verb in verbs.get(index, ()) if not known.of_verb(verb))
        corrected.append(replace(known, verbs=(*known.verbs, *added)))
    return replace(passage, corrections=tuple(corrected))


def labelled_passages(
    examples: Sequence[VerbExample],
    read_chinese: Callable[[Passage], tuple[list[Chinese], object]],
    trust_spans: bool = True,
) -> Iterator[LabelledPassage]:
    """The examples as `Analyser.read_chinese` sees them. Without `trust_spans`, labels off its events are dropped."""
    segments = tuple(Segment(str(number), example.zh, doc=example.doc) for number, example in enumerate(examples))
    for passage in split(Document("", segments)):
        members = [examples[int(segment.id)] for segment in passage.segments]
        verbs = [member.verbs if index >= passage.lead_in else () for index, member in enumerate(members)]
        chinese, _ = read_chinese(with_verbs(passage, dict(enumerate(verbs))) if trust_spans else passage)
        tenses = (
            next((verb.tense for verb in labels if verb.overlaps(event)), None)
            for labels, analysed in zip(verbs, chinese, strict=True)
            for event in analysed.events
        )
        yield LabelledPassage(members[0].doc, tuple(member.zh for member in members), tuple(chinese), tuple(tenses))
