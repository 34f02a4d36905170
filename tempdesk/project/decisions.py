"""What a user has decided about a segment."""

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
    occurrence: int  # how often `phrase` stands earlier in the English
    finding: Finding
    replacement: str | None = None  # None: dismissed

    @classmethod
    def on(cls, finding: Finding, english: str, replacement: str | None = None) -> Self:
        phrase = finding.of(english)
        return cls(phrase, english.count(phrase, 0, finding.start), finding, replacement)

    def dismisses(self, finding: Finding, english: str) -> bool:
        other = Ruling.on(finding, english)
        return self.replacement is None and (self.phrase, self.occurrence) == (other.phrase, other.occurrence)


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

    def with_links_moved(self, revision: Revision) -> Self:
        """Keeps the corrected alignments on their words when the English changes."""
        links = tuple(
            replace(link, english=link.english and revision.moved(link.english)) for link in self.corrections.links
        )
        return replace(self, corrections=replace(self.corrections, links=links))


UNDECIDED = Decisions()
