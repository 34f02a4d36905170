"""Questions about the clauses of parsed English.

Relations are ClearNLP's, as in spaCy: "be" heads its clause, a preposition heads its object (`prep`, `pobj`), and each
conjunct hangs on the one before it (`conj`).
"""

from collections.abc import Sequence
from functools import cached_property

from tempdesk.analysis import Embedding, English, VerbPhrase, Word
from tempdesk.english.auxiliaries import lower
from tempdesk.english.tables import CUES

SUBJECTS = frozenset(("nsubj", "nsubjpass", "csubj", "csubjpass", "expl"))
_EMBEDDINGS = {
    **dict.fromkeys(("advcl", "pcomp", "prep"), Embedding.ADJUNCT),
    **dict.fromkeys(("relcl", "acl"), Embedding.RELATIVE),
    **dict.fromkeys(("ccomp", "xcomp", "csubj", "csubjpass", "acomp", "oprd", "attr", "dobj"), Embedding.COMPLEMENT),
}


def dependents_of(words: Sequence[Word]) -> list[list[int]]:
    dependents: list[list[int]] = [[] for _ in words]
    for index, word in enumerate(words):
        if word.head != index:
            dependents[word.head].append(index)
    return dependents


class Syntax:
    """Words are given and returned as indices into `english.words`."""

    def __init__(self, english: English) -> None:
        self.english, self.words = english, english.words
        self._phrases = {i: phrase for phrase in english.phrases for i in (*phrase.auxiliaries, phrase.verb)}

    @cached_property
    def _dependents(self) -> list[list[int]]:
        return dependents_of(self.words)

    def text(self, word: int) -> str:
        """In lower case, with straight apostrophes."""
        return lower(self.words[word].text)

    def dependents(self, word: int, *relations: str) -> list[int]:
        """Those that have one of the relations, or all of them."""
        return [i for i in self._dependents[word] if not relations or self.words[i].dependency in relations]

    def arguments(self, phrase: VerbPhrase, *relations: str) -> list[int]:
        """The dependents of the phrase as a whole, from left to right."""
        members = (*phrase.auxiliaries, phrase.verb)
        return sorted(i for member in members for i in self.dependents(member, *relations) if i not in members)

    def subtree(self, word: int) -> list[int]:
        """The word and all that hangs on it, from left to right."""
        found = [word]
        for index in found:
            found += self._dependents[index]
        return sorted(found)

    def root(self, word: int) -> int:
        """The top of the word's sentence, which tells sentences apart."""
        while self.words[word].head != word:
            word = self.words[word].head
        return word

    def sentence(self, word: int) -> range:
        members = self.subtree(self.root(word))
        return range(members[0], members[-1] + 1)

    def phrase_of(self, word: int) -> VerbPhrase | None:
        """The phrase whose verb or auxiliary the word is."""
        return self._phrases.get(word)

    def clause_of(self, word: int) -> VerbPhrase | None:
        """The nearest phrase at or above the word: the one that a time expression modifies, say."""
        while word not in self._phrases and self.words[word].head != word:
            word = self.words[word].head
        return self._phrases.get(word)

    def top(self, phrase: VerbPhrase) -> int:
        """The word by which the clause, or the first of its conjuncts, hangs in the tree."""
        word = phrase.verb
        while (head := self.words[word].head) != word and head in self._phrases:
            if self.words[word].dependency != "conj" and self._phrases[head] is not self._phrases[word]:
                break
            word = head
        return word

    def governor(self, phrase: VerbPhrase) -> VerbPhrase | None:
        """The phrase of the clause that this one is embedded in. Conjuncts have the same governor."""
        top = self.top(phrase)
        return None if self.words[top].head == top else self.clause_of(self.words[top].head)

    def conjuncts(self, phrase: VerbPhrase) -> list[VerbPhrase]:
        """The other phrases that it is coordinated with, from left to right."""
        found = [self._phrases[self.top(phrase)]]
        for conjunct in found:
            others = dict.fromkeys(map(self._phrases.get, self.arguments(conjunct, "conj")))
            found += [other for other in others if other and other not in found]
        return sorted((other for other in found if other.verb != phrase.verb), key=lambda other: other.verb)

    def embedding(self, phrase: VerbPhrase) -> Embedding:
        """Reported speech is a complement wherever it stands, and "the fact that…" is one too."""
        relation = self.words[self.top(phrase)].dependency
        if relation == "acl" and self.subordinator(phrase) is not None:
            return Embedding.COMPLEMENT
        return _EMBEDDINGS.get(relation, Embedding.MAIN)

    def subordinator(self, phrase: VerbPhrase) -> int | None:
        """The word that opens its clause, or that of an earlier conjunct: if, when, since, that, "after" leaving…"""
        top = self.top(phrase)
        for conjunct in (phrase, self._phrases[top]):
            for word in reversed(self.arguments(conjunct, "mark", "advmod")):
                marks = self.words[word].dependency == "mark"
                opens = self.text(word) in CUES["subordinator"] and word < (conjunct.subject or conjunct.verb)
                if word < conjunct.verb and (marks or opens):
                    return word
        return self.words[top].head if self.words[top].dependency == "pcomp" else None
