"""Analyses labelled examples as the pipeline would, and remembers them, since that is the slow part of training."""

from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from itertools import groupby

import numpy as np

from tempdesk.analysis import EventClass
from tempdesk.chinese.lexicon import Lexicon
from tempdesk.document import Segment
from tempdesk.examples import RelationExample, VerbExample
from tempdesk.passages import Passage
from tempdesk.pipeline.chinese import ChineseStage
from tempdesk.pipeline.given import labelled_passages, with_verbs
from tempdesk.relations.algebra import CLASSES, RELATIONS
from tempdesk.relations.counts import Sample
from tempdesk.relations.decision import best_classes
from tempdesk.relations.observation import Observation, observe
from tempdesk.study.requests import Progress, Report, Stage
from tempdesk.tense import LabelledPassage


class Observer:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self._stage = lexicon, ChineseStage(lexicon)
        self.encoder_seen = self._stage.encoder.seen()
        self.signature = sha256(f"{self._stage.encoder.signature} {lexicon.signature}".encode()).hexdigest()[:12]
        self._pairs: dict[RelationExample, Sample] = {}
        self._documents: dict[tuple[VerbExample, ...], list[LabelledPassage]] = {}

    def samples(self, examples: Sequence[RelationExample], report: Report) -> list[Sample]:
        """Observed with predicted event classes, as in use."""
        for done, example in enumerate(examples):
            if example not in self._pairs:
                report(Progress(Stage.ANALYSING, done / len(examples)))
                self._pairs[example] = self._sample(example)
        return [self._pairs[example] for example in examples]

    def passages(self, examples: Sequence[VerbExample], report: Report) -> list[LabelledPassage]:
        passages, done = [], 0
        for document in (tuple(group) for _, group in groupby(examples, key=lambda example: example.doc)):
            if document not in self._documents:
                analysed = []
                for passage in labelled_passages(document, self._stage.read):
                    report(Progress(Stage.ANALYSING, done / len(examples)))
                    analysed.append(passage)
                    done = min(done + len(passage.texts), len(examples))
                self._documents[document] = analysed
            passages += self._documents[document]
        return passages

    def _sample(self, example: RelationExample) -> Sample:
        passage = Passage((Segment("", example.text),), opens_text=False)
        (chinese,), encodings = self._stage.read(with_verbs(passage, {0: (example.first, example.second)}))
        judge = partial(self._stage.encoder.relate, encodings)
        observation = observe(chinese, encodings[0], example.first, example.second, judge)
        return Sample(observation, example.relation, *_classes(example, observation))


def _classes(example: RelationExample, observation: Observation) -> tuple[EventClass, EventClass]:
    """The labelled classes; for a missing one, the likeliest that suits the relation."""
    known = observation.given(example.first_class, example.second_class)
    a, b = best_classes(np.array([known.first_classes, known.second_classes]), RELATIONS.index(example.relation))
    return example.first_class or CLASSES[a], example.second_class or CLASSES[b]
