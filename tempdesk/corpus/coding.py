"""Samples for coding. The codes lie with the project's decisions; this remembers which places a sample drew."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Self

from msgspec import DecodeError, Struct, json

from tempdesk.corpus.hits import Hits
from tempdesk.corpus.index import Corpus
from tempdesk.corpus.query import Sample
from tempdesk.corpus.results import provenance
from tempdesk.corpus.sheets import Cell
from tempdesk.document import Span
from tempdesk.files import finished_files
from tempdesk.paths import user_folder
from tempdesk.project.decisions import Code, Decisions
from tempdesk.project.sources import keep

FOLDER = Path("samples")

Place = tuple[int, Span]  # a row, and a keyword in its Chinese


class Item(Span, frozen=True):
    file: str
    id: str
    keyword: str


class Drawn(Struct, frozen=True):
    """A sample as it fell. A new model or a correction changes what its query finds, but not this."""

    sample: Sample
    model: str
    items: tuple[Item, ...]

    @classmethod
    def of(cls, sample: Sample, model: str, hits: Hits) -> Self:
        lines = map(hits.line, range(len(hits)))
        items = (Item(at.start, at.end, file, segment.id, at.of(segment.zh)) for _, file, segment, at, *_ in lines)
        return cls(sample, model, tuple(items))

    def keep(self) -> None:
        content = json.encode(self)
        keep(FOLDER / f"{blake2b(content, digest_size=8).hexdigest()}.json", content)

    def provenance(self, model: str) -> dict[str, Cell]:
        return {**provenance(self.sample, model), "drawn_with_model": self.model}


def kept_samples(corpus: Corpus) -> list[tuple[Drawn, Hits]]:
    """The samples that were drawn from this corpus's files, the newest first, each with its places in it."""
    files = (corpus.vocabulary.names[code] for code in corpus.of_segments("file").tolist())
    rows = corpus.segments["row"].tolist()
    index = {(file, segment.id): at for at, (file, segment) in enumerate(zip(files, corpus.originals, strict=True))}

    def places(drawn: Drawn) -> Iterator[Place]:
        for item in drawn.items:
            at = index.get((item.file, item.id))
            if at is not None and item.of(corpus.originals[at].zh) == item.keyword:
                yield rows[at], item.span

    found = []
    for path in sorted(finished_files(user_folder() / FOLDER, ".json"), key=lambda path: -path.stat().st_mtime):
        with suppress(OSError, DecodeError):
            drawn = json.decode(path.read_bytes(), type=Drawn)
            found.append((drawn, Hits.at(corpus, places(drawn))))
    return [(drawn, hits) for drawn, hits in found if hits]


def codes_of(decided: Mapping[int, Decisions]) -> dict[Place, dict[str, str]]:
    codes: dict[Place, dict[str, str]] = {}
    for row in sorted(row for row, decisions in decided.items() if decisions.codes):
        for code in decided[row].codes:
            codes.setdefault((row, code.span), {})[code.column] = code.value
    return codes


def with_code(codes: tuple[Code, ...], keyword: Span, column: str, value: str) -> tuple[Code, ...]:
    """An empty value takes the code away."""
    others = tuple(code for code in codes if (code.span, code.column) != (keyword, column))
    return (*others, Code(keyword.start, keyword.end, column, value)) if value else others
