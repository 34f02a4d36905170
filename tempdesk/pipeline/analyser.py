"""Runs the stages over a passage, in order."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from hashlib import sha256
from types import MappingProxyType

from msgspec.structs import replace

from tempdesk import __version__, tense
from tempdesk.alignment.verbs import VerbAligner
from tempdesk.analysis import Chinese, English, Evidence, Relation, SegmentAnalysis, Verb
from tempdesk.chinese.lexicon import Lexicon
from tempdesk.corrections import Corrections
from tempdesk.document import Document, Segment, Span
from tempdesk.encoder import Encoding
from tempdesk.english.reader import EnglishReader
from tempdesk.modelset import Models
from tempdesk.passages import Passage, Reading, split
from tempdesk.paths import MODELS, RESOURCES
from tempdesk.pipeline.chinese import ChineseStage
from tempdesk.pipeline.evidence import find_evidence
from tempdesk.pipeline.given import check_pair, with_verbs
from tempdesk.relations.events import relate_events, relate_pair
from tempdesk.review.reviewer import Reviewer


class Analyser:
    """Loads the models once, and analyses any number of documents. Give each thread its own."""

    def __init__(self, models: Models | None = None, lexicon: Lexicon | None = None) -> None:
        self.models = models or Models.shipped()
        self.lexicon = lexicon or Lexicon.with_user_layer()
        self._stage = ChineseStage(self.lexicon)
        self.encoder, self.read_chinese = self._stage.encoder, self._stage.read

    @cached_property
    def signature(self) -> str:
        """Changes with anything that can change an analysis."""
        digest = sha256(f"{__version__} {self.models.signature} {self.lexicon.signature}".encode())
        for path in sorted(path for folder in (MODELS, RESOURCES) for path in folder.rglob("*") if path.is_file()):
            digest.update(path.read_bytes())
        return digest.hexdigest()[:12]

    def analyse(
        self,
        document: Document,
        reading: Reading | None = None,
        corrections: Mapping[str, Corrections] = MappingProxyType({}),
    ) -> Iterator[SegmentAnalysis]:
        """An analysis for each segment, in order, as it becomes ready."""
        for passage, chinese, encodings in self._stage.read_all(split(document, reading, corrections)):
            yield from self._decide(passage, chinese, encodings)[passage.lead_in :]

    def analyse_passage(self, passage: Passage) -> list[SegmentAnalysis]:
        """An analysis for each of the passage's segments, the lead-in included."""
        return self._decide(passage, *self.read_chinese(passage))

    def recheck(self, passage: Passage, previous: Sequence[SegmentAnalysis]) -> list[SegmentAnalysis]:
        """Reads the passage's English anew, and keeps what `previous` says of the Chinese."""
        english = self._english.read([segment.en for segment in passage.segments])
        analyses = []
        for index, analysis in enumerate(previous):
            links = self._aligner.link(analysis.chinese, english[index], passage.corrections_of(index))
            verbs = tuple(replace(verb, phrase=link) for verb, link in zip(analysis.verbs, links, strict=True))
            analyses.append(replace(analysis, english=english[index], verbs=verbs, suspects=(), risk=0.0))
        return self._reviewer.review(passage, analyses)

    def explain(self, passage: Passage, index: int, verb: Span) -> list[Evidence]:
        """The words that support the tense of a verb in the passage's segment `index`, the strongest first."""
        return find_evidence(passage, index, verb, lambda hidden: self.read_chinese(hidden)[0], self.models.tense)

    def relate(self, text: str, first: Span, second: Span) -> Relation:
        """How the verb at `first` stands in time to the verb at `second`."""
        check_pair(text, first, second)
        passage = with_verbs(Passage((Segment("", text),), opens_text=False), {0: (first, second)})
        (chinese,), (encoding,) = self.read_chinese(passage)
        judge = partial(self.encoder.relate, [encoding])
        return relate_pair(self.models.relations, chinese, encoding, first, second, judge)

    def _decide(self, passage: Passage, chinese: list[Chinese], encodings: list[Encoding]) -> list[SegmentAnalysis]:
        judge = partial(self.encoder.relate, encodings)
        classes, relations = relate_events(self.models.relations, passage, chinese, judge)
        probabilities = iter(self.models.tense.predict(chinese, passage.narration).tolist())
        analyses = []
        for index, segment in enumerate(passage.segments):
            corrections, verbs = passage.corrections_of(index), []
            for event, event_class in zip(chinese[index].events, classes[index], strict=True):
                correction = corrections.of_verb(event)
                suggestion = tense.suggest(event, next(probabilities), correction.form if correction else None)
                verbs.append(Verb(event.start, event.end, event_class, *suggestion))
            analyses.append(
                SegmentAnalysis(segment.id, chinese[index], English(), tuple(verbs), tuple(relations[index]))
            )
        return self.recheck(passage, analyses) if any(segment.en for segment in passage.segments) else analyses

    @cached_property
    def _english(self) -> EnglishReader:
        return EnglishReader()

    @cached_property
    def _aligner(self) -> VerbAligner:
        return VerbAligner()

    @cached_property
    def _reviewer(self) -> Reviewer:
        return Reviewer()
