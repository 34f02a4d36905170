"""The forms of English verbs."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from tempdesk.english.tables import TABLES, read_rows
from tempdesk.paths import MODELS

REGULAR_VERBS = MODELS / "english" / "regular-verbs.tsv"
_SHORT_SYLLABLE = re.compile(r"(?:[^aeiou]|qu|^)[aeiou][^aeiouwxy]$")
_SILENT_E = re.compile(r"(?:[cuv]|[^s]s|[^z]z|[^aeiou]at|[bdgkpt]l|[dr]g|[^aeiou][aiou][dkm])$")
_VARIANTS = {"british": "british", "seldom": "rare", "mostly": "rare"}  # the use of a verb's second spelling
_BE = {"be": "VB", "am": "VBP", "are": "VBP", "is": "VBZ", "was": "VBD", "were": "VBD", "been": "VBN", "being": "VBG"}


class Paradigm(NamedTuple):
    base: str
    third: str
    past: str
    participle: str
    gerund: str
    use: str = "usual"

    def form(self, tag: str) -> str:
        return self[_SLOTS[tag]]


_SLOTS = {"VB": 0, "VBP": 0, "VBZ": 1, "VBD": 2, "VBN": 3, "VBG": 4}
BE = Paradigm("be", "is", "was", "been", "being")


def regular(base: str, doubles: bool = False, use: str = "usual") -> Paradigm:
    """`doubles` says whether the last consonant does, as in "stopped" and "panicked"."""
    stem = base + base[-1].replace("c", "k") if doubles else base
    if base.endswith("y") and not base.endswith(("ay", "ey", "oy", "uy")):
        third, past = base[:-1] + "ies", base[:-1] + "ied"
    else:
        hisses = base.endswith(("s", "x", "z", "ch", "sh", "o")) and not base.endswith(("oo", "eo", "io"))
        third = (stem if base.endswith("z") else base) + ("es" if hisses else "s")
        past = stem.removesuffix("e") + "ed"
    if base.endswith("ie"):
        stem = base[:-2] + "y"
    elif not base.endswith(("ee", "oe", "ye")):
        stem = stem.removesuffix("e")
    return Paradigm(base, third, past, past, stem + "ing", use)


@lru_cache(maxsize=20_000)
def paradigm(word: str, tag: str = "", british: bool = False) -> Paradigm:
    """The verb of which the lower-case `word` is a form. The tag tells "found it" from "will found"."""
    if word in _BE:
        return BE
    prefix, hyphen, rest = word.rpartition("-")
    if prefix and rest:
        verb = paradigm(rest, tag, british)
        return Paradigm._make([*(prefix + hyphen + form for form in verb[:-1]), verb.use])
    known = _paradigms().get(word)
    if not known:
        return _guess(word)
    fitting = [verb for verb in known if tag in _SLOTS and verb.form(tag) == word] or known
    ranks = {"british": 0 if british else 2, "american": 2 if british else 0, "usual": 1, "rare": 3}
    spellings = (verb for verb in fitting if verb.base.rstrip("l") == fitting[0].base.rstrip("l"))  # fulfil, fulfill
    return min(spellings, key=lambda verb: ranks[verb.use])


def possible_tags(word: str) -> frozenset[str]:
    """The tags that the lower-case `word` can have as a known verb."""
    if word in _BE:
        return frozenset((_BE[word],))
    return frozenset(tag for verb in _paradigms().get(word, ()) for tag in _SLOTS if verb.form(tag) == word)


def _guess(word: str) -> Paradigm:
    """A verb that the tables lack is regular, and keeps the spelling that it came with."""
    if len(word) > 4 and word.endswith(("ied", "ies")):
        return regular(word[:-3] + "y")
    if len(word) > 4 and word.endswith(("ed", "ing")) and not word.endswith("eed"):
        stem = word[: -2 if word.endswith("ed") else -3]
        if stem[-1] == stem[-2] and stem[-1] in "bdgmnprt":
            return regular(stem[:-1], doubles=True)
        return regular(stem + "e" if _SILENT_E.search(stem) else stem)
    if len(word) > 2 and word.endswith("s") and not word.endswith(("ss", "us")):
        word = word[: -2 if word.endswith(("sses", "xes", "ches", "shes")) else -1]
    return regular(word, doubles=_is_short(word))


def _is_short(base: str) -> bool:
    return len(re.findall("[aeiouy]+", base)) == 1 and bool(_SHORT_SYLLABLE.search(base))


def _irregular_verbs() -> Iterator[Paradigm]:
    for base, past, participle, use, *prefixes in read_rows(TABLES / "irregular-verbs.tsv"):
        doubles = _is_short(base) or past.startswith(base + base[-1]) or base in ("begin", "forbid", "forget")
        plain = regular(base, doubles)
        forms = base, "has" if base == "have" else plain.third, past, participle, plain.gerund
        for prefix in ("", *"".join(prefixes).split()):
            yield Paradigm._make([*(prefix + form for form in forms), use])


def _regular_verbs() -> Iterator[Paradigm]:
    for base, doubling in read_rows(REGULAR_VERBS):
        doubles = doubling in ("always", "mostly")
        yield regular(base, doubles)
        if doubling in _VARIANTS:
            yield regular(base, not doubles, _VARIANTS[doubling])


@cache
def _paradigms() -> dict[str, list[Paradigm]]:
    """The verbs that have each form: irregular ones first, then the commonest."""
    index: dict[str, list[Paradigm]] = {}
    for verb in (*_irregular_verbs(), *_regular_verbs()):
        for form in set(verb[:-1]):
            index.setdefault(form, []).append(verb)
    return index
