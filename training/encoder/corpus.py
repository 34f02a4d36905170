"""The encoder's training texts, source by source, less what is held out."""

import gzip
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path

from tempdesk.analysis import EventClass, RelationType
from tempdesk.document import Span
from tempdesk.encoder import fold
from tempdesk.examples import RelationExample, VerbExample, fingerprint, read_marked_roles
from training import sources
from training.encoder import samples, syntax
from training.encoder.samples import Text
from training.held_out import is_held_out

_BEFORE = frozenset([RelationType.BEFORE, RelationType.MEETS])
_AFTER = frozenset([RelationType.AFTER, RelationType.MET_BY])
_COARSE = {"before": _BEFORE, "after": _AFTER, "overlap": frozenset(RelationType) - _BEFORE - _AFTER}


class Corpus:
    def __init__(self, data: Path, work: Path) -> None:
        self._data, self._work = data, work

    @cached_property
    def verbs(self) -> list[Text]:
        return self._with_syntax(self._verb_texts(sources.labelled_verbs(self._data)))

    @cached_property
    def own_verbs(self) -> list[Text]:
        return self._with_syntax(self._verb_texts(sources.own_verbs()))

    @cached_property
    def relations(self) -> list[Text]:
        return self._with_syntax(self._relation_texts(self._labelled_relations()))

    @cached_property
    def own_relations(self) -> list[Text]:
        return self._relation_texts(sources.own_relations())

    @cached_property
    def coarse_relations(self) -> list[Text]:
        """People's before, after and overlap, each a label that allows several of the 13 relations."""
        by_text = {}
        for row in sources.rows(self._data / "train" / "relations-coarse.jsonl.gz"):
            sample = by_text.setdefault(row["text"], samples.unlabelled(row["text"]))
            sample.pairs.append((row["first"]["start"], row["second"]["start"], _COARSE[row["relation"]]))
        return [[sample] for sample in by_text.values()]

    @cached_property
    def roles(self) -> list[Text]:
        paths = sorted(sources.OWN_EXAMPLES.glob("roles*.txt"))
        return self._with_syntax([[samples.from_roles(e)] for path in paths for e in read_marked_roles(path)])

    @property
    def written(self) -> list[Text]:
        """All of the project's own examples."""
        return self.own_verbs + self.own_relations + self.roles

    def projected(self, amounts: Mapping[str, int]) -> list[Text]:
        """About so many characters of each parallel source, from the documents richest in projected tenses."""
        texts = []
        for source, amount in amounts.items():
            for document in sorted(self._projected[source], key=_characters_a_tense):
                if amount > 0:
                    amount -= sum(len(example.zh) for example in document)
                    texts.append(list(map(samples.from_projection, document)))
        return texts

    def characters(self) -> set[str]:
        """Those of the dictionary and of the labelled text, which leaves out most of the base model's vocabulary."""
        with gzip.open(self._data / "train" / "cc-cedict.txt.gz", "rt", encoding="utf-8") as file:
            words = "".join(line.split(" ", 2)[1] for line in file if not line.startswith("#"))
        labelled = "".join(sample.text for text in self.verbs for sample in text)
        return {fold(character) for character in {*words, *labelled, *map(chr, range(32, 127))}}

    def seen(self) -> set[int]:
        """Fingerprints of the texts with labels that a user could bring to compare models on."""
        verbs = [*sources.labelled_verbs(self._data), *sources.own_verbs()]
        relations = [*self._labelled_relations(), *sources.own_relations()]
        return {fingerprint(e.zh) for e in verbs if not is_held_out(e.doc)} | {
            fingerprint(e.text) for e in relations if not is_held_out(e.text)
        }

    @cached_property
    def _projected(self) -> dict[str, list[list[VerbExample]]]:
        by_source = defaultdict(list)
        for document in sources.documents(sources.projected_verbs(self._work)):
            if not is_held_out(document[0].doc) and any(verb.tense for e in document for verb in e.verbs):
                by_source[document[0].genre].append(document)
        return by_source

    def _labelled_relations(self) -> Iterator[RelationExample]:
        for row in sources.rows(self._data / "train" / "relations.jsonl.gz"):
            spans = Span(**row["first"]), Span(**row["second"])
            classes = EventClass(row["first_class"]), EventClass(row["second_class"])
            yield RelationExample(row["text"], row["text"], *spans, RelationType(row["relation"]), *classes)

    @staticmethod
    def _verb_texts(examples: Iterable[VerbExample]) -> list[Text]:
        kept = (example for example in examples if not is_held_out(example.doc))
        return [list(map(samples.from_verbs, document)) for document in sources.documents(kept)]

    @staticmethod
    def _relation_texts(examples: Iterable[RelationExample]) -> list[Text]:
        by_text = defaultdict(list)
        for example in examples:
            if not is_held_out(example.text):
                by_text[example.text].append(example)
        return [[samples.from_relations(pairs)] for pairs in by_text.values()]

    def _with_syntax(self, texts: list[Text]) -> list[Text]:
        segments = [sample for text in texts for sample in text]
        parses = syntax.parse((sample.text[:-1] for sample in segments), self._work)
        for sample in segments:
            samples.add_syntax(sample, parses)
        return texts


def _characters_a_tense(document: list[VerbExample]) -> float:
    return sum(len(e.zh) for e in document) / sum(bool(verb.tense) for e in document for verb in e.verbs)
