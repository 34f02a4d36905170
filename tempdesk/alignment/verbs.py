"""Links each Chinese verb to the English phrase that translates it."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from tempdesk.alignment.evidence import Comparison, Evidence
from tempdesk.alignment.translations import Translations, shipped_translations
from tempdesk.analysis import Chinese, English
from tempdesk.corrections import NO_CORRECTIONS, Corrections

_WEIGHTS = Evidence(meaning=0.8, company=2.5, distance=-0.7, drift=-3.0, verb_taken=-1.0, phrase_taken=-0.8, finite=0.3)
THRESHOLD = 0.5


class Link(NamedTuple):
    score: float
    verb: int  # indices into the verbs given, and into the phrases
    phrase: int


class VerbAligner:
    def __init__(self, translations: Translations | None = None) -> None:
        self.translations = translations or shipped_translations()

    def link(
        self, chinese: Chinese, english: English, corrections: Corrections = NO_CORRECTIONS
    ) -> tuple[int | None, ...]:
        """A phrase index for each event. No two events share a phrase, unless the user linked them so."""
        chosen: dict[int, int | None] = {}
        for correction in corrections.links:
            span = correction.english
            phrases = [number for number, phrase in enumerate(english.phrases) if span and phrase.overlaps(span)]
            events = (number for number, event in enumerate(chinese.events) if event.overlaps(correction))
            chosen |= dict.fromkeys(events, phrases[-1] if phrases else None)
        verbs = [(event.word, event.of(chinese.text)) for event in chinese.events]
        links = self.candidates([word.text for word in chinese.words], verbs, english)
        taken = set(chosen.values())
        free = [link for link in links if link.verb not in chosen and link.phrase not in taken]
        chosen |= {link.verb: link.phrase for link in one_to_one(free)}
        return tuple(map(chosen.get, range(len(verbs))))

    def candidates(self, words: Sequence[str], verbs: Sequence[tuple[int, str]], english: English) -> list[Link]:
        """The likely links, best first. A verb is the index of its word and its own text, which may be less."""
        if not verbs or not english.phrases:
            return []
        comparison = Comparison(words, english, self.translations)
        links = [
            Link(score, number, phrase)
            for number, verb in enumerate(verbs)
            for phrase, evidence in comparison.evidence(*verb)
            if (score := sum(map(mul, _WEIGHTS, evidence))) >= THRESHOLD
        ]
        return sorted(links, reverse=True)


def one_to_one(links: Sequence[Link]) -> list[Link]:
    """Takes links in order, while their verb and phrase are both free."""
    kept, verbs, phrases = [], set(), set()
    for link in links:
        if link.verb not in verbs and link.phrase not in phrases:
            kept.append(link)
            verbs.add(link.verb)
            phrases.add(link.phrase)
    return kept
