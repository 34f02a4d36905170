"""Edits of a segment's English, apart from any file."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, takewhile

from tempdesk.document import Edit, Tag
from tempdesk.formats.splicing import Splice, spliced

_TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)


def _shared(first: Sequence[str], second: Sequence[str]) -> int:
    """How many tokens the two begin with in common."""
    return sum(takewhile(bool, map(str.__eq__, first, second)))


def _changes(
    before: Sequence[str], after: Sequence[str], offset: int, is_junk: Callable[[str], bool] | None
) -> Iterator[tuple[int, Sequence[str], Sequence[str]]]:
    """The offset of each run of tokens that differs, the run, and what takes its place."""
    head = _shared(before, after)
    tail = _shared(before[head:][::-1], after[head:][::-1])
    starts = list(accumulate(map(len, before), initial=offset))[head:]
    before, after = before[head : len(before) - tail], after[head : len(after) - tail]
    for kind, first, last, new_first, new_last in SequenceMatcher(is_junk, before, after).get_opcodes():
        if kind != "equal":
            yield starts[first], before[first:last], after[new_first:new_last]


def word_edits(id: str, old: str, new: str, offset: int = 0) -> list[Edit]:
    """Edits of whole words that turn `old` into `new` and leave the rest, with its tags and formatting, alone.

    Words are matched first. The spaces in what is left then pair each old word with a new one.
    """
    return [
        Edit(start, start + sum(map(len, gone)), id, "".join(gone), "".join(come))
        for position, before, after in _changes(_TOKEN.findall(old), _TOKEN.findall(new), offset, str.isspace)
        for start, gone, come in _changes(before, after, position, None)
    ]


def narrowed(edits: Iterable[Edit]) -> list[Edit]:
    """The edits in order, each cut down to the words that it changes."""
    ordered = sorted(edits, key=lambda edit: (edit.start, edit.end))
    return [part for edit in ordered for part in word_edits(edit.id, edit.original, edit.replacement, edit.start)]


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """The text with all the edits made. Their offsets all point into `text`."""
    return spliced(text, (Splice(edit.start, edit.end, edit.replacement) for edit in edits))


def move_tags(tags: Sequence[Tag], edits: Iterable[Edit]) -> tuple[Tag, ...]:
    """Where the tags stand once the edits are saved. A tag inside a replaced word comes after the new word."""
    parts = narrowed(edits)

    def moved(offset: int) -> int:
        earlier = (edit for edit in parts if edit.start < offset or 0 < edit.end == offset)
        return offset + sum(len(edit.replacement) - (min(edit.end, offset) - edit.start) for edit in earlier)

    return tuple(Tag(moved(tag.offset), tag.label) for tag in tags)
