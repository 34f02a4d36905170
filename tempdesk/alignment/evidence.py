"""What speaks for a Chinese verb and an English phrase being translations of each other."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

from tempdesk.alignment.translations import Translations, stem
from tempdesk.analysis import English, Form, VerbPhrase
from tempdesk.english.syntax import Syntax
from tempdesk.english.tables import CUES

_PAUSES = frozenset("，。；：！？,;:!?")
_WEAKEST_ANCHOR = 0.02
_FLOOR = 0.001  # the strength of a pair that the table lacks
_NEIGHBOURS = 6  # words on each side of a verb that say where it went
_REACH = 60  # words; a word's translation lies about this near to where the proportions put it
_COMPLEMENT_SHARE = 0.6


class Evidence(NamedTuple):
    """Each is 0 where it says nothing."""

    meaning: float  # log-strength of the translation
    company: float  # the share of the verb's neighbours that went into the phrase's clause
    distance: float  # log-words between the phrase and the translations of the verb's neighbours
    drift: float  # how differently they lie in their segments
    verb_taken: float  # how much better some other English word translates the verb
    phrase_taken: float  # and some other Chinese word, the phrase
    finite: float


class Anchor(NamedTuple):
    word: int  # on the other side
    strength: float


class Comparison:
    """A segment's two sides, tied together by their surest word translations."""

    def __init__(self, words: Sequence[str], english: English, translations: Translations) -> None:
        self._words, self._translations, self._syntax = words, translations, Syntax(english)
        self._stems = [stem(word.text) for word in english.words]
        self._scale = len(self._stems) / len(words)
        self._reach = _REACH + min(len(self._stems) / 4, 2 * _REACH)
        self._of_chinese: dict[int, Anchor] = {}
        self._of_english: dict[int, Anchor] = {}
        self._anchor()
        self._phrases = [(number, phrase, self._content(phrase)) for number, phrase in enumerate(english.phrases)]
        self._verbs = [phrase.verb for phrase in english.phrases]

    def _near(self, places: list[int], chinese: int) -> slice:
        """Which of these English words, given in order, are within reach of a Chinese one."""
        centre = chinese * self._scale
        return slice(bisect(places, centre - self._reach), bisect(places, centre + self._reach))

    def _anchor(self) -> None:
        places: dict[str, list[int]] = {}
        for index, word in enumerate(self._stems):
            places.setdefault(word, []).append(index)
        candidates, pull = [], 4 / min(len(self._stems), _REACH)
        for chinese, word in enumerate(self._words):
            strengths = self._translations.of(word)
            for shared in strengths.keys() & places.keys():
                if (strength := strengths[shared]) >= _WEAKEST_ANCHOR:
                    for english in places[shared][self._near(places[shared], chinese)]:
                        rank = strength / (1 + pull * abs(english - chinese * self._scale))
                        candidates.append((rank, chinese, english, strength))
        for _, chinese, english, strength in sorted(candidates, reverse=True):
            if chinese not in self._of_chinese and english not in self._of_english:
                self._of_chinese[chinese] = Anchor(english, strength)
                self._of_english[english] = Anchor(chinese, strength)

    def _content(self, phrase: VerbPhrase) -> list[int]:
        """The verb, and the words that carry its meaning where it is light: "is tall", "made a decision"."""
        content = [phrase.verb]
        if phrase.lemma in CUES["light_verb"]:
            content += self._syntax.dependents(phrase.verb, "acomp", "attr", "dobj", "nsubjpass", "prt")
            if phrase.lemma == "be" and len(content) == 1:
                for preposition in self._syntax.dependents(phrase.verb, "prep"):
                    content += [preposition, *self._syntax.dependents(preposition, "pobj")]
        return content

    def _neighbours(self, verb: int) -> Iterator[tuple[int, int]]:
        """The anchored words around a verb and inside its pauses: how far off each is, and its English word."""
        for step in (-1, 1):
            for gap in range(1, _NEIGHBOURS + 1):
                index = verb + step * gap
                if not 0 <= index < len(self._words) or self._words[index] in _PAUSES:
                    break
                if anchor := self._of_chinese.get(index):
                    yield gap, anchor.word

    def evidence(self, verb: int, text: str) -> Iterator[tuple[int, Evidence]]:
        """For the verb `text` in the word at `verb`, each phrase within reach and what speaks for it."""
        strengths = self._translations.of_word_or_parts(text)
        neighbours = list(self._neighbours(verb))
        votes: dict[int, float] = {}
        for gap, word in neighbours:
            clause = self._syntax.clause_of(word)
            key = clause.verb if clause and clause.verb != word else -1
            votes[key] = votes.get(key, 0.0) + 1 / gap
        voters = sum(votes.values()) + 0.3
        own = self._of_chinese.get(verb)
        for number, phrase, content in self._phrases[self._near(self._verbs, verb)]:
            drift = abs(phrase.verb - verb * self._scale)
            strength = strengths.get(stem(phrase.lemma), 0.0)
            for word in content[1:]:
                strength = max(strength, _COMPLEMENT_SHARE * strengths.get(self._stems[word], 0.0))
            strength += _FLOOR
            rival = self._of_english.get(phrase.verb)
            distance = min([abs(phrase.verb - word) + gap - 2 for gap, word in neighbours], default=drift / 2 + 1)
            yield (
                number,
                Evidence(
                    log(strength / _FLOOR),
                    votes.get(phrase.verb, 0.0) / voters,
                    log(1 + max(distance, 0)),
                    drift / min(len(self._stems) + 5, self._reach),
                    log(1 + own.strength / (strength + 0.02)) if own and own.word not in content else 0.0,
                    log(1 + rival.strength / (strength + 0.02)) if rival and rival.word != verb else 0.0,
                    phrase.form is not Form.NON_FINITE,
                ),
            )
