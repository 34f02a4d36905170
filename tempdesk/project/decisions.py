"""What a user has decided about a segment."""

import re
from itertools import islice
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from tempdesk.analysis import Finding, Tense
from tempdesk.corrections import NO_CORRECTIONS, Corrections
from tempdesk.document import Span
from tempdesk.project.revision import Revision


class Ruling(Struct, frozen=True):
    """A finding that was fixed or dismissed. Its words name it, since its offsets move with each edit."""

    phrase: str
    occurrence: int  # how often `phrase` stands earlier: in the user's English or, once fixed, in the file's
    finding: Finding
    replacement: str | None = None  # None: dismissed

    @classmethod
    def on(cls, finding: Finding, english: str, replacement: str | None = None) -> Self:
        phrase = finding.of(english)
        return cls(phrase, english.count(phrase, 0, finding.start), finding, replacement)

    @property
    def is_dismissal(self) -> bool:
        return self.replacement is None

    def place_in(self, english: str) -> Span | None:
        match = next(islice(re.finditer(re.escape(self.phrase), english), self.occurrence, None), None)
        return Span(*match.span()) if match else None

    def moved(self, revision: Revision) -> Self | None:
        """The same ruling, counted in the new text. None if its words have gone."""
        if (place := self.place_in(revision.old)) is None:
            return self
        place = revision.moved(place)
        start = revision.new.find(self.phrase, place.start, place.end)
        return None if start < 0 else replace(self, occurrence=revision.new.count(self.phrase, 0, start))

    def dismisses(self, finding: Finding, english: str) -> bool:
        other = Ruling.on(finding, english)
        return self.is_dismissal and (self.phrase, self.occurrence) == (other.phrase, other.occurrence)


class Code(Span, frozen=True):
    """A value in one of the user's own columns, for the Chinese in this span."""

    column: str
    value: str


class Decisions(Struct, frozen=True, omit_defaults=True):
    english: str | None = None  # None: as in the file
    superseded: str = ""  # the user's English, where a new version of the file brought another
    rulings: tuple[Ruling, ...] = ()
    comment: str = ""
    confirmed: bool = False
    corrections: Corrections = NO_CORRECTIONS
    codes: tuple[Code, ...] = ()
    starts_text: bool = False
    date: str | None = None  # of the text that starts here, as in `Reading.dates`
    narration: Tense | None = None

    @property
    def dismissals(self) -> tuple[Ruling, ...]:
        return tuple(ruling for ruling in self.rulings if ruling.is_dismissal)

    @property
    def fixes(self) -> tuple[Ruling, ...]:
        return tuple(ruling for ruling in self.rulings if not ruling.is_dismissal)

    def moved(self, revision: Revision) -> Self:
        """Keeps the dismissals and the corrected alignments on their words when the English changes."""
        rulings = tuple(filter(None, (each.moved(revision) if each.is_dismissal else each for each in self.rulings)))
        links = tuple(
            replace(link, english=link.english and revision.moved(link.english)) for link in self.corrections.links
        )
        return replace(self, rulings=rulings, corrections=replace(self.corrections, links=links))


UNDECIDED = Decisions()
