"""A Chinese file and its translation: line by line, or by the links of an alignment."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, zip_longest
from pathlib import Path

from msgspec.structs import replace

from tempdesk.document import Edit, Segment, Span, Tag
from tempdesk.errors import InputError
from tempdesk.formats.archive import ZIP_SIGNATURE
from tempdesk.formats.edits import apply_edits
from tempdesk.formats.languages import Script, script_of, spread
from tempdesk.formats.options import Alignment, Link, ReadOptions, Unaligned
from tempdesk.formats.plaintext import CHINESE
from tempdesk.formats.prose import Lines, Prose
from tempdesk.formats.reader import NO_CHINESE, Reader, Row
from tempdesk.formats.source import Source, load
from tempdesk.formats.splicing import Tagged, Unwritable, join_tagged, on_one_line
from tempdesk.formats.word import WordDocument

_WESTERN = "cp1252"
_BIG5 = ("CP950", "BIG5HKSCS")
_Place = tuple[int, Span]  # the index of a link, and its English


class _Side:
    """One file as one text, with a line feed between its paragraphs."""

    def __init__(self, source: Source, encoding: str, candidates: Sequence[str] = (*CHINESE, _WESTERN)) -> None:
        is_word = source.data.startswith(ZIP_SIGNATURE)
        self.prose: Prose = WordDocument(source) if is_word else Lines(source.name, source.data, encoding, candidates)
        self._characters = lru_cache(maxsize=1)(self.prose.characters)
        self.text, self._tags = join_tagged(self.prose.paragraphs)
        self._starts = list(accumulate((len(text) + 1 for text, _ in self.prose.paragraphs), initial=0))

    @cached_property
    def lines(self) -> list[Span]:
        """Without the blank ones at the end."""
        last = len(self.text.rstrip())
        return [
            Span(start, end - 1) for start, end in zip(self._starts, self._starts[1:], strict=False) if start < last
        ]

    @cached_property
    def filled_lines(self) -> list[Span]:
        return [line for line in self.lines if line.of(self.text).strip()]

    def chinese_share(self) -> float:
        sample = spread(self.filled_lines)
        return sum(script_of(line.of(self.text)) is Script.CHINESE for line in sample) / max(len(sample), 1)

    def read(self, span: Span) -> Tagged:
        first = bisect_left(self._tags, span.start, key=lambda tag: tag.offset)
        last = bisect_right(self._tags, span.end, key=lambda tag: tag.offset)
        return Tagged(span.of(self.text), tuple(Tag(t.offset - span.start, t.label) for t in self._tags[first:last]))

    def edit(self, span: Span, edits: Sequence[Edit]) -> None:
        first, last = (bisect_right(self._starts, offset) - 1 for offset in (span.start, span.end))
        characters = self._characters(range(first, last + 1))
        if not characters and isinstance(self.prose, Lines):
            start = self.prose.starts[first]
            self.prose.replace(start, start, on_one_line(edits[0].replacement))
        elif span.start == span.end:
            raise Unwritable("the translation has no sentence here; merge the segment with its neighbour first")
        else:
            self.prose.edit(characters[span.start - self._starts[first] : span.end - self._starts[first]], edits)


class PairReader(Reader[_Place]):
    format = "Two files"

    def __init__(self, source: Source, other: Source) -> None:
        super().__init__(source)
        self.sources = source, other
        encodings = self.options.encoding, self.options.translation_encoding
        given = list(map(_Side, self.sources, encodings))
        self.is_reversed = given[1].chinese_share() > given[0].chinese_share()
        english = int(not self.is_reversed)
        if given[english].prose.encoding in _BIG5 and given[1 - english].prose.encoding not in _BIG5:
            # A few curly quotation marks fit any encoding, so Big5 is believed only beside Chinese in Big5.
            given[english] = _Side(self.sources[english], encodings[english], ("gb18030", _WESTERN))
        self.zh, self.en = given[::-1] if self.is_reversed else given
        self.encoding, other_encoding = (side.prose.encoding for side in given)
        self.options = replace(self.options, translation_encoding=other_encoding)
        if self.en.chinese_share() > 0.8:
            raise InputError(self.en.prose.name, "is Chinese too, and not a translation into English")
        self._edits: dict[int, Sequence[Edit]] = {}

    def rows(self) -> Sequence[Row]:
        sides = ([line.of(side.text) for line in side.lines] for side in (self.zh, self.en))
        return [Row(number, cells) for number, cells in enumerate(zip_longest(*sides, fillvalue=""), 1)]

    def entries(self) -> Iterator[tuple[Segment, _Place]]:
        for index, link in enumerate(self._links()):
            zh, en = self.zh.read(link.zh), self.en.read(link.en)
            if self.options.alignment or zh.text.strip():
                yield Segment("", zh.text, en.text, zh_tags=zh.tags, en_tags=en.tags), (index, link.en)
            elif en.text.strip():
                self.skip(f"line {index + 1}", NO_CHINESE)

    def _links(self) -> Sequence[Link]:
        zh, en, other = self.zh, self.en, Path(self.en.prose.name).name
        if alignment := self.options.alignment:
            if alignment.checksum != Alignment.checksum_of(zh.text, en.text):
                raise Unaligned(zh.prose.name, f"this file or {other} has changed since they were aligned")
            return alignment.links
        if not isinstance(zh.prose, Lines) or not isinstance(en.prose, Lines):
            raise Unaligned(zh.prose.name, f"this file and {other} must be aligned by sentence")
        # Blank lines either hold the place of a missing translation or only space the text out, but not both.
        blanks = [
            (not a.of(zh.text).strip(), not b.of(en.text).strip()) for a, b in zip(zh.lines, en.lines, strict=False)
        ]
        if len(zh.lines) == len(en.lines):
            if (True, False) not in blanks or (False, True) not in blanks:
                return list(map(Link, zh.lines, en.lines))
            raise Unaligned(zh.prose.name, f"its blank lines are not those of {other}; align them by sentence")
        if len(zh.filled_lines) == len(en.filled_lines):
            return list(map(Link, zh.filled_lines, en.filled_lines))
        counts = f"has {len(zh.filled_lines):,} lines of text, but {other} has {len(en.filled_lines):,}"
        raise Unaligned(zh.prose.name, f"{counts}; align them by sentence")

    def edit(self, place: _Place, english: str, edits: Sequence[Edit]) -> None:
        index, span = place
        self.en.edit(span, edits)
        self._edits[index] = edits

    def content(self) -> bytes:
        return self.en.prose.content()

    def with_english(self, content: bytes) -> "PairReader":
        """The pair as it reads once the edited English is saved as `content`."""
        options = replace(self.options, encoding=self.encoding, alignment=self.edited_alignment())
        data = [source.data for source in self.sources]
        data[0 if self.is_reversed else 1] = content
        return PairReader(*(Source(source.name, new, options) for source, new in zip(self.sources, data, strict=True)))

    def edited_alignment(self) -> Alignment | None:
        """The alignment of the Chinese with the English as edited."""
        if not self.options.alignment:
            return None
        links, edits, shift = [], [], 0
        for index, link in enumerate(self.options.alignment.links):
            start = link.en.start + shift
            for edit in self._edits.get(index, ()):
                edits.append(replace(edit, start=edit.start + link.en.start, end=edit.end + link.en.start))
                shift += len(edit.replacement) - len(edit.original)
            links.append(Link(link.zh, Span(start, link.en.end + shift)))
        return Alignment(tuple(links), Alignment.checksum_of(self.zh.text, apply_edits(self.en.text, edits)))


def open_pair(path: Path, options: ReadOptions, editable: bool = False) -> PairReader:
    return PairReader(load(path, options, editable), load(Path(options.translation), options, editable))


def read_sides(path: Path, options: ReadOptions) -> tuple[str, str]:
    """The Chinese and the English text of a pair of files, into which the links of an alignment point."""
    pair = open_pair(path, options)
    return pair.zh.text, pair.en.text
