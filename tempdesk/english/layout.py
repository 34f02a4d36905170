"""Where a phrase's negation, subject and adverbs stand among its verbs, and how to set other verbs among them."""

import re
from dataclasses import dataclass

from tempdesk.analysis import VerbPhrase
from tempdesk.english.syntax import Syntax
from tempdesk.english.tables import CUES

_CONTRACTIONS = {"am": "'m", "is": "'s", "are": "'re", "has": "'s", "have": "'ve", "had": "'d"}
_CONTRACTIONS |= {"will": "'ll", "would": "'d"}
_BEFORE_NT = {"will": "wo", "can": "ca"}
_NO_NT = frozenset(("am", "may", "might", "to"))
_NOT_NEGATIONS = frozenset(("not only", "not just"))
_HYPHENATED = re.compile(r"(?:[^\W\d]+-)+$")


@dataclass(frozen=True)
class Layout:
    """The text from `start` to `end` without its verbs, as written."""

    start: int
    end: int
    host: str  # the word that a contracted first verb or a comma leans on, as "He" in "He's"
    apostrophe: str  # of that contraction
    clitic: str  # n't
    subject: str  # where it follows the first verb
    negation: str  # not
    early: str  # adverbs that follow the first verb
    late: str  # and those before the last
    prefix: str  # "double-" in "double-check", or a quotation mark
    capitals: str  # "all", "each", "first" or "none"

    @property
    def needs_auxiliary(self) -> bool:
        return bool(self.clitic or self.subject or self.negation)

    def fill(self, verbs: list[str], first_is_operator: bool) -> str:
        """An operator is a verb that can be contracted and that adverbs follow: "is", but not "has" in "has a cat"."""
        verbs = [*verbs[:-1], self.prefix.lower() + verbs[-1]]
        first, clitic, negation = verbs[0], self.clitic, self.negation
        if clitic and first == "am" and self.subject:
            first = "are"
        elif clitic and first in _NO_NT:
            clitic, negation = "", self._cased("not")
        elif clitic:
            first = _BEFORE_NT.get(first, first)
        elif first == "can" and negation and not self.subject:
            clitic, negation = negation, ""
        first, *rest = [self._cased(verb) for verb in (first, *verbs[1:])]
        if self.host:
            first = self._lean(first, first_is_operator and not clitic)
        if first_is_operator and first.lower() != "to":
            parts = [first + clitic, self.subject, negation, self.early, *rest[:-1], self.late, *rest[-1:]]
        elif self.host:
            parts = [self.host, self.early, self.late, first.removeprefix(self.host).lstrip(), *rest]
        elif first.lower() == "to":
            parts = [negation, first, self.early, *rest[:-1], self.late, *rest[-1:]]
        else:
            parts = [self.early, self.late, first, *rest]
        text = "".join(part if part[0] in ",;" else " " + part for part in parts if part).removeprefix(" ")
        return text[0].upper() + text[1:] if self.capitals == "first" else text

    def _cased(self, word: str) -> str:
        return word.upper() if self.capitals == "all" else word.capitalize() if self.capitals == "each" else word

    def _lean(self, verb: str, may_contract: bool) -> str:
        short = _CONTRACTIONS.get(verb.lower(), "") if may_contract and self.apostrophe else ""
        if short != "'s" and self.host.lower() not in CUES["takes_contraction"]:
            short = ""
        if self.negation and verb.lower() not in ("am", "is", "are"):
            short = ""
        short = short.replace("'", self.apostrophe)
        return self.host + ((short.upper() if self.capitals == "all" else short) or " " + verb)


def lay_out(syntax: Syntax, phrase: VerbPhrase) -> Layout:
    words, text = syntax.words, syntax.english.text
    members = [*phrase.auxiliaries, phrase.verb]
    first, last = members[0], phrase.verb
    hyphenated = _HYPHENATED.search(text, max(words[last].start - 30, 0), words[last].start)
    prefix = hyphenated[0] if hyphenated else ""
    if len(members) > 1 and words[last - 1].text in ('"', "'", "“", "‘") and words[last - 1].end == words[last].start:
        prefix = words[last - 1].text
    verb_start = words[last].start - len(prefix)
    if len(members) > 1:
        between = [i for i in range(first + 1, last) if words[i].start < verb_start]
    else:
        between = _after_lone_verb(syntax, phrase)
    start, end = min(words[first].start, verb_start), words[max([last, *between])].end

    def take(count: int) -> str:
        taken, between[:count] = between[:count], []
        return _written(syntax, [i for i in taken if i not in members])

    def next_is(*texts: str) -> bool:
        return bool(between) and syntax.text(between[0]) in texts

    clitic = take(next_is("n't", "nt"))
    negation = take(next_is("not") and " ".join(map(syntax.text, between[:2])) not in _NOT_NEGATIONS)
    subject = take(_inverted_length(syntax, phrase, between))
    negation = negation or take(bool(subject) and next_is("not"))
    late_from = len(between)
    while late_from and between[late_from - 1] not in members and len(members) > 1:
        late_from -= 1
    while late_from < len(between) and syntax.text(between[late_from]) in CUES["mid_position"]:
        late_from += 1
    rest = [syntax.text(index) for index in between[late_from:]]
    if rest[:1] == ["-"] or {",", "not", "to"}.intersection(rest):
        late_from = len(between)
    early = take(late_from)
    late = take(len(between))

    host = apostrophe = ""
    if first and words[first].text[0] in "'’‘":
        host, apostrophe, start = words[first - 1].text, words[first].text[0], words[first - 1].start
    elif len(members) == 1 and first and words[first - 1].text in CUES["after_auxiliary"] and phrase.lemma != "be":
        early, start = f"{words[first - 1].text} {early}".strip(), words[first - 1].start
    elif early.startswith(",") and first and text[words[first - 1].end : start] == " ":
        host, start = words[first - 1].text, words[first - 1].start
    capitals = _capitals(syntax, phrase, text[start:end], text[verb_start : words[last].end])
    return Layout(start, end, host, apostrophe, clitic, subject, negation, early, late, prefix, capitals)


def _written(syntax: Syntax, indices: list[int]) -> str:
    """The words with the spacing that they had; one space stands for any verb left out between them."""
    parts = []
    for before, index in zip([None, *indices], indices, strict=False):
        if before is not None:
            gap = syntax.english.text[syntax.words[before].end : syntax.words[index].start]
            parts.append(gap if before == index - 1 else " ")
        parts.append(syntax.words[index].text)
    return "".join(parts)


def _after_lone_verb(syntax: Syntax, phrase: VerbPhrase) -> list[int]:
    """What follows "is" or "won't" but would stand inside a longer phrase: "is he not" → "will he not be"."""
    words, end = syntax.words, phrase.verb + 1
    following = syntax.text(end) if end < len(words) else ""
    clitic = following in ("n't", "nt")
    elliptical = words[phrase.verb].pos == "MD" or (phrase.lemma == "do" and following == "not")
    if not (phrase.lemma == "be" or clitic or elliptical):
        return []
    end += clitic
    if phrase.subject is not None and phrase.subject >= end and _asks(syntax, phrase):
        subject = [phrase.subject] if syntax.text(phrase.subject) == "there" else syntax.subtree(phrase.subject)
        end = subject[-1] + 1 if subject[0] == end else end
    while end < len(words):
        text, pair = syntax.text(end), " ".join(map(syntax.text, range(end, min(end + 2, len(words)))))
        adverb = text in CUES["mid_position"] and words[end].pos == "RB" and text not in CUES["degree"]
        if not (adverb or pair == "no longer" or (text == "not" and pair not in _NOT_NEGATIONS)):
            break
        end += 1 + (pair == "no longer")
    return list(range(phrase.verb + 1, end))


def _asks(syntax: Syntax, phrase: VerbPhrase) -> bool:
    sentence = syntax.sentence(phrase.verb)
    stops = (syntax.text(i) for i in range(phrase.verb, sentence.stop) if syntax.words[i].pos == ".")
    return "?" in next(stops, "") or phrase.verb == sentence.start


def _inverted_length(syntax: Syntax, phrase: VerbPhrase, between: list[int]) -> int:
    """How many of the words are a subject that follows the first verb."""
    words = syntax.words
    gap = next((between[:place] for place, index in enumerate(between) if index in phrase.auxiliaries), between)
    if not gap or words[gap[0]].pos in (",", "IN", "``", ":", "-LRB-"):
        return 0
    preceded = phrase.subject is not None and phrase.subject < gap[0]
    pronoun = words[gap[0]].pos in ("PRP", "EX") and not syntax.text(gap[0]).endswith(("self", "selves"))
    if preceded and not pronoun:
        return 0
    if phrase.subject not in gap and not any(words[i].pos.startswith(("NN", "PRP", "EX")) for i in gap):
        return 0
    return 1 + max(place for place, index in enumerate(gap) if words[index].pos != "RB" or place == 0)


def _capitals(syntax: Syntax, phrase: VerbPhrase, whole: str, verb: str) -> str:
    if verb.isupper() and len(verb) > 1:
        return "all"
    if verb[0].isupper():
        before = syntax.words[phrase.verb - 1] if phrase.verb else None
        if before and before.text[0].isalnum() and not syntax.text(phrase.verb - 1).isdigit():
            return "each"
    return "first" if whole[0].isupper() else "none"
