"""Finds the segments that stored decisions belong to, in any later version of their file."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from tempdesk.corrections import RelationCorrection
from tempdesk.document import Segment
from tempdesk.project.decisions import Decisions
from tempdesk.project.revision import Revision

CONTEXT = 24  # characters kept of each neighbour

# From the surest likeness to the loosest. The Chinese always has to be the same.
_LIKENESSES: tuple[Callable[["Anchor"], object], ...] = (
    attrgetter("zh", "before", "after", "id"),
    attrgetter("zh", "before", "after"),
    attrgetter("zh", "before"),
    attrgetter("zh", "after"),
    attrgetter("zh", "id"),
    lambda anchor: object() if anchor.repeated else anchor.zh,
)


class Anchor(Struct, frozen=True):
    """A segment as the file had it when something was decided."""

    id: str
    zh: str
    en: str
    before: str
    after: str
    repeated: bool  # its Chinese stands in other segments too, so it alone proves nothing

    @classmethod
    def at(cls, segments: Sequence[Segment], index: int, counts: Mapping[str, int]) -> Self:
        segment = segments[index]
        before = segments[index - 1].zh[-CONTEXT:] if index else ""
        after = segments[index + 1].zh[:CONTEXT] if index + 1 < len(segments) else ""
        return cls(segment.id, segment.zh, segment.en, before, after, counts[segment.zh] > 1)


class Entry(Struct, frozen=True):
    anchor: Anchor
    decisions: Decisions


def follow(entries: Mapping[int, Entry], segments: Sequence[Segment]) -> Iterator[tuple[int, int, Decisions]]:
    """For each entry whose segment is still there: its key, the segment's index, and its decisions as they now hold."""
    waiting = dict(entries)
    wanted = {entry.anchor.zh for entry in entries.values()}
    possible = [index for index, segment in enumerate(segments) if segment.zh in wanted]
    counts = Counter(segments[index].zh for index in possible)
    free = {index: Anchor.at(segments, index, counts) for index in possible}
    for likeness in _LIKENESSES:
        candidates = defaultdict(list)
        for index, anchor in reversed(free.items()):
            candidates[likeness(anchor)].append(index)
        for key, entry in list(waiting.items()):
            if indices := candidates.get(likeness(entry.anchor)):
                index = indices.pop()
                del waiting[key]
                decisions = _rebased(entry, segments[index])
                yield key, index, _renamed(decisions, entry.anchor, free.pop(index), segments[index - 1].id)


def _rebased(entry: Entry, segment: Segment) -> Decisions:
    """The file's new English wins over an edit of its old one, which stays on view as superseded."""
    decisions = entry.decisions
    seen = entry.anchor.en if decisions.english is None else decisions.english
    if segment.en == seen:
        return replace(decisions, english=None)
    if segment.en == entry.anchor.en and not segment.locked:
        return decisions
    decisions = decisions.moved(Revision(seen, segment.en))
    return replace(
        decisions,
        english=None,
        superseded=decisions.english or decisions.superseded,
        rulings=tuple(r for r in decisions.rulings if r.replacement is None or r.replacement in segment.en),
        confirmed=False,
    )


def _renamed(decisions: Decisions, anchor: Anchor, now: Anchor, previous_id: str) -> Decisions:
    """Corrected relations name their segments by id, and ids may have changed."""
    if (now.id, now.before) == (anchor.id, anchor.before):
        return decisions
    relations = tuple(
        RelationCorrection(
            replace(relation.first, id=now.id if relation.first.id == anchor.id else previous_id),
            replace(relation.second, id=now.id),
            relation.type,
        )
        for relation in decisions.corrections.relations
        if relation.first.id == anchor.id or now.before == anchor.before
    )
    return replace(decisions, corrections=replace(decisions.corrections, relations=relations))
