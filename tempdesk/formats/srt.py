"""SubRip subtitles whose cues hold Chinese lines and English lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tempdesk.document import Edit, Segment
from tempdesk.errors import InputError
from tempdesk.formats.languages import HAN, Script, script_of
from tempdesk.formats.prose import Lines
from tempdesk.formats.reader import NO_CHINESE, Reader
from tempdesk.formats.source import Source
from tempdesk.formats.splicing import Unwritable, codes_as_tags, join_tagged, without_codes

_TIMING = re.compile(r"\s*\d+:\d\d[:,.\d]*\s*-->\s*\d+:\d\d")
_CODES = re.compile(r"</?(?:[biu]|font)\b[^<>]*>|\{\\[^{}]*}", re.IGNORECASE)


class SubtitleReader(Reader[Sequence[int]]):
    format = "SRT"

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._file = Lines(source.name, source.data, source.options.encoding)
        self.encoding = self._file.encoding
        self._lines = [codes_as_tags(line, _CODES) for line in self._file.paragraphs]

    def entries(self) -> Iterator[tuple[Segment, Sequence[int]]]:
        texts = [line.text.strip() for line in self._lines]
        timings = [line for line, text in enumerate(texts) if _TIMING.match(text)]
        if not timings:
            raise InputError(self.name, "no cue has a timing such as 00:00:01,000 --> 00:00:03,000")
        counters = {line - 1 for line in timings if line and texts[line - 1].isdecimal()}
        for position, (timing, following) in enumerate(pairwise([*timings, len(texts)]), 1):
            id = texts[timing - 1] if timing - 1 in counters else str(position)
            zh_lines, en_lines = self._sides(
                [n for n in range(timing + 1, following) if texts[n] and n not in counters]
            )
            if not zh_lines:
                self.skip(f"cue {id}", NO_CHINESE)
                continue
            zh, en = (join_tagged([self._lines[line] for line in lines]) for lines in (zh_lines, en_lines))
            metadata = (("time", texts[timing]),)
            yield Segment(id, zh.text, en.text, zh_tags=zh.tags, en_tags=en.tags, metadata=metadata), en_lines

    def _sides(self, lines: Sequence[int]) -> tuple[list[int], list[int]]:
        """Where no line is plainly Chinese, as with a long English term, one with any Chinese in it is."""
        texts = {line: self._lines[line].text for line in lines}
        chinese = [line for line in lines if script_of(texts[line]) is Script.CHINESE]
        chinese = chinese or [line for line in lines if HAN.search(texts[line])]
        return chinese, [line for line in lines if line not in chinese]

    def edit(self, place: Sequence[int], english: str, edits: Sequence[Edit]) -> None:
        if not place:
            raise Unwritable("the cue has no English line")
        self._file.edit(without_codes(self._file.characters(place), _CODES), edits)

    def content(self) -> bytes:
        return self._file.content()
