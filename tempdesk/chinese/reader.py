"""Reads the Chinese of a passage, from its text and the encoder's view of it."""

import re
from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from tempdesk.analysis import Chinese
from tempdesk.chinese import verbs as verb_spans
from tempdesk.chinese.clauses import find_speech, is_headline, split_clauses, titles
from tempdesk.chinese.dates import Date, text_date
from tempdesk.chinese.events import describe_events
from tempdesk.chinese.indicators import IndicatorFinder
from tempdesk.chinese.lexicon import Lexicon
from tempdesk.chinese.scope import with_scopes
from tempdesk.chinese.times import find_times, with_time_words
from tempdesk.chinese.words import Words
from tempdesk.corrections import Corrections
from tempdesk.document import Span
from tempdesk.encoder import Encoding
from tempdesk.passages import Passage

_Item = TypeVar("_Item", bound=Span)


class ChineseReader:
    def __init__(self, lexicon: Lexicon | None = None) -> None:
        lexicon = lexicon or Lexicon.built_in()
        self._finder = IndicatorFinder(lexicon)
        longest_first = sorted(lexicon.words, key=len, reverse=True)
        self._user_words = re.compile("|".join(map(re.escape, longest_first))) if longest_first else None

    def read(self, passage: Passage, texts: Sequence[str], encodings: Sequence[Encoding]) -> list[Chinese]:
        """`texts` are the passage's segments in Simplified Chinese."""
        date = Date.from_iso(text_date(passage.opening) if passage.date is None else passage.date)
        speech = find_speech(texts, has_lead_in=passage.lead_in > 0)
        read = [
            self._read_segment(text, encodings[index], speech[index], date, passage.corrections_of(index))
            for index, text in enumerate(texts)
        ]
        if read and is_headline(passage, texts):
            read[0] = replace(read[0], headline=True)
        return read

    def _read_segment(
        self, text: str, encoding: Encoding, speech: list[Span], date: Date, corrections: Corrections
    ) -> Chinese:
        draft = Words(text, encoding, self._fixed_words(text, corrections))
        named = titles(text)
        in_titles = {offset for title in named for offset in range(title.start, title.end)}
        clauses = split_clauses(text, speech, named)

        verbs = _outside(in_titles, verb_spans.find_verbs(draft, encoding.predicate))
        verbs = verb_spans.corrected(verbs, _fitting(text, corrections.verbs))
        for verb in verbs:
            draft.cut_around(verb)

        times, cores = find_times(draft, date)
        indicators = _outside(in_titles, self._finder.find(draft, clauses, verbs, cores, encoding.role))
        indicators = self._finder.corrected(text, indicators, _fitting(text, corrections.indicators))

        for verb in verbs:
            draft.make_word(verb)
        for indicator in indicators:
            draft.cut_around(indicator)
        times = with_time_words(_outside(in_titles, times), indicators)
        chinese = Chinese(text, draft.finished(), clauses, tuple(indicators), tuple(times), events=())
        return with_scopes(replace(chinese, events=describe_events(chinese, verbs, encoding)))

    def _fixed_words(self, text: str, corrections: Corrections) -> list[Span]:
        corrected = _fitting(text, corrections.words)
        listed = [Span(*match.span()) for match in self._user_words.finditer(text)] if self._user_words else []
        return [word for word in listed if not any(map(word.overlaps, corrected))] + corrected


def _outside(offsets: set[int], spans: list[_Item]) -> list[_Item]:
    return [span for span in spans if span.start not in offsets]


def _fitting(text: str, corrections: Sequence[_Item]) -> list[_Item]:
    """Leaves out a correction that was made for another text."""
    return [span for span in corrections if 0 <= span.start < span.end <= len(text) and not span.of(text).isspace()]
