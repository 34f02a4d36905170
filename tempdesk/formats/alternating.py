"""Text in which lines or paragraphs of Chinese and English alternate, or which is Chinese alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from msgspec.structs import replace

from tempdesk.document import Edit, Segment
from tempdesk.formats.languages import Script, script_of
from tempdesk.formats.options import Ambiguous, Layout, ReadOptions
from tempdesk.formats.prose import Prose
from tempdesk.formats.reader import NO_CHINESE, Reader, Row
from tempdesk.formats.source import Source
from tempdesk.formats.splicing import Unwritable, join_tagged

_MOST_WRAPPED_LINES = 30
_STRAY_ENGLISH = 0.2  # of the Chinese lines: so much English may stand in a text that is not translated
_ORDERS = {Layout.CHINESE_FIRST: (Script.CHINESE, Script.LATIN), Layout.ENGLISH_FIRST: (Script.LATIN, Script.CHINESE)}


class _Block(NamedTuple):
    """A line, or the lines of one wrapped paragraph."""

    lines: Sequence[int]
    script: Script


def has_columns(prose: Prose, options: ReadOptions) -> bool:
    if options.layout:
        return options.layout is Layout.COLUMNS
    lines = [line for paragraph in prose.paragraphs[:200] if (line := paragraph.text.strip())]
    scripts = [set(map(script_of, line.split("\t"))) for line in lines]
    return 2 * sum(found >= {Script.CHINESE, Script.LATIN} for found in scripts) >= len(lines)


class AlternatingReader(Reader[Sequence[int]]):
    def __init__(self, source: Source, prose: Prose, format: str, wraps: bool) -> None:
        """With `wraps`, lines of one language between blank lines are one paragraph."""
        super().__init__(source)
        self._prose, self._wraps = prose, wraps
        self._line_name = "line" if wraps else "paragraph"
        self.format, self.encoding = format, prose.encoding

    def rows(self) -> Sequence[Row]:
        return [
            Row(number, text.split("\t")) for number, (text, _) in enumerate(self._prose.paragraphs, 1) if text.strip()
        ]

    def entries(self) -> Iterator[tuple[Segment, Sequence[int]]]:
        blocks = list(self._blocks())
        layout = self.options.layout or self._layout(blocks)
        self.options = replace(self.options, layout=layout)
        if layout not in _ORDERS:
            yield from (self._entry([line], ()) for block in blocks for line in block.lines)
            return
        position = 0
        while position < len(blocks):
            block, following = blocks[position], blocks[position + 1 : position + 2]
            if following and (block.script, following[0].script) == _ORDERS[layout]:
                zh, en = (block, following[0]) if block.script is Script.CHINESE else (following[0], block)
                yield self._entry(zh.lines, en.lines)
                position += 1
            elif block.script is Script.CHINESE:
                yield self._entry(block.lines, ())
            else:
                self.skip(f"{self._line_name} {block.lines[0] + 1}", NO_CHINESE)
            position += 1

    def _blocks(self) -> Iterator[_Block]:
        texts = [paragraph.text for paragraph in self._prose.paragraphs]
        groups = [
            list(lines) for filled, lines in groupby(range(len(texts)), lambda n: bool(texts[n].strip())) if filled
        ]
        for group in groups:
            lines = [_Block([line], script_of(texts[line])) for line in group]
            scripts = {line.script for line in lines} - {Script.NEITHER}
            if self._wraps and len(scripts) == 1 and len(group) <= _MOST_WRAPPED_LINES:
                yield _Block(group, scripts.pop())
            else:
                yield from lines

    def _layout(self, blocks: Sequence[_Block]) -> Layout:
        counts = Counter(block.script for block in blocks)
        if not counts[Script.CHINESE] or counts[Script.LATIN] <= _STRAY_ENGLISH * counts[Script.CHINESE]:
            return Layout.CHINESE_ONLY
        steps = [((a.script, b.script), a.lines[-1] + 1 == b.lines[0]) for a, b in pairwise(blocks)]
        # The two halves of a pair have no blank line between them, if any lines have none; else most pairs win.
        evidence = {
            layout: (steps.count((order, True)), steps.count((order, True)) + steps.count((order, False)))
            for layout, order in _ORDERS.items()
        }
        best, other = sorted(evidence, key=evidence.__getitem__, reverse=True)
        if 3 * evidence[best][1] < 2 * min(counts[Script.CHINESE], counts[Script.LATIN]):
            raise Ambiguous(
                self.name,
                "it holds Chinese and English, but they do not alternate; use a file for each, or choose the layout",
            )
        if evidence[best] == evidence[other]:
            cause = "a line is left over whether the Chinese or the English comes first; choose the layout"
            raise Ambiguous(self.name, cause)
        return best

    def _entry(self, zh_lines: Sequence[int], en_lines: Sequence[int]) -> tuple[Segment, Sequence[int]]:
        zh, en = (join_tagged([self._prose.paragraphs[line] for line in lines]) for lines in (zh_lines, en_lines))
        return Segment("", zh.text, en.text, zh_tags=zh.tags, en_tags=en.tags), en_lines

    def edit(self, place: Sequence[int], english: str, edits: Sequence[Edit]) -> None:
        if not place:
            raise Unwritable(f"the file has no {self._line_name} for this segment's English")
        self._prose.edit(self._prose.characters(place), edits)

    def content(self) -> bytes:
        return self._prose.content()
