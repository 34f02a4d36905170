"""Scores the English reader's finite verb phrases against a gold treebank, and times it.

    python -m bench.english DATA [--misses] [--casing lower|title]

A phrase is right when it has the gold tree's main verb, auxiliaries and form. The treebank does not say which "would"
is a past future, or which "shall" a future, so both count as modal; its "be going to" is joined up as ours is.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from tempdesk.analysis import English, Form
from tempdesk.english.reader import EnglishReader
from training.english.corpora import read_treebank

Phrase = tuple[tuple[int, ...], str]  # where its words start, and its form
_ID, _TEXT, _LEMMA, _UPOS, _TAG, _FEATURES, _HEAD, _RELATION = range(8)
_CASINGS = {"written": str, "lower": str.lower, "title": lambda text: " ".join(map(_capital, text.split(" ")))}


def _capital(word: str) -> str:
    return word[:1].upper() + word[1:]


def gold_phrases(text: str, rows: list[list[str]]) -> Iterator[Phrase]:
    starts, end = {}, 0
    for row in rows:
        starts[row[_ID]] = max(text.find(row[_TEXT], end), end)
        end = starts[row[_ID]] + len(row[_TEXT]) * text.startswith(row[_TEXT], starts[row[_ID]])
    chains = {}
    for row in rows:
        helpers = [r for r in rows if r[_HEAD] == row[_ID] and r[_RELATION].split(":")[0] in ("aux", "cop")]
        verbal = row[_UPOS] in ("VERB", "AUX") and row[_RELATION].split(":")[0] not in ("aux", "cop")
        if verbal and any(helper[_RELATION] == "cop" for helper in helpers):  # "the aim is to win"
            cut = 1 + max(place for place, helper in enumerate(helpers) if helper[_RELATION] == "cop")
            chains["outer " + row[_ID]], helpers = helpers[:cut], helpers[cut:]
        if chain := helpers + [row] * verbal:
            chains[row[_ID]] = chain
    for key, chain in chains.items():
        verb = chain[-1]
        lead = chains.get(verb[_HEAD] if chain[0] is verb else rows[int(key.split()[-1]) - 1][_HEAD], [])
        relation = rows[int(key.split()[-1]) - 1][_RELATION]
        has_subject = any(r[_HEAD] == key and "subj" in r[_RELATION] for r in rows)
        if _is_going_to(chain, rows):
            continue
        if relation == "xcomp" and _is_going_to(lead, rows):
            members = [*lead, rows[int(lead[-1][_ID])], *chain]
            yield tuple(starts[row[_ID]] for row in members), "modal" if lead[0][_TAG] == "VBD" else "simple_future"
            continue
        shared = _shared(lead, chain) if relation == "conj" and not has_subject else []
        if form := _form(shared + chain):
            yield tuple(starts[row[_ID]] for row in chain), form


def _is_going_to(chain: list[list[str]], rows: list[list[str]]) -> bool:
    if len(chain) != 2 or chain[1][_TEXT] != "going":
        return False
    return any(row[_HEAD] == chain[1][_ID] and row[_RELATION] == "xcomp" for row in rows)


def _shared(lead: list[list[str]], chain: list[list[str]]) -> list[list[str]]:
    if "VerbForm=Fin" in chain[0][_FEATURES] or chain[0][_TAG] in ("MD", "VBD", "VBZ", "VBP"):
        return []
    places = [place for place in range(1, len(lead)) if lead[place][_TAG] == chain[0][_TAG]]
    return lead[: places[-1]] if places else []


def _form(chain: list[list[str]]) -> str | None:
    first, steps = chain[0], list(pairwise(chain))
    if "Mood=Imp" in first[_FEATURES]:
        return "imperative"
    if first[_TAG] == "MD" and first[_LEMMA] != "will":
        return "modal"
    if not (tense := {"MD": "future", "VBD": "past", "VBZ": "present", "VBP": "present"}.get(first[_TAG])):
        return None
    aspect = "_perfect" * any(helper[_LEMMA] == "have" for helper, _ in steps)
    aspect += "_progressive" * any(helper[_LEMMA] == "be" and verb[_TAG] == "VBG" for helper, verb in steps)
    return tense + aspect if aspect else "simple_" + tense


def found_phrases(english: English) -> Iterator[Phrase]:
    for phrase in english.phrases:
        if phrase.form is not Form.NON_FINITE:
            words = [english.words[index] for index in (*phrase.auxiliaries, phrase.verb)]
            modal = phrase.form is Form.PAST_FUTURE or words[0].text.lower() == "shall"
            yield tuple(word.start for word in words), "modal" if modal else phrase.form.value


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--casing", choices=_CASINGS, default="written")
    options = parser.parse_args()
    trees = list(read_treebank(options.data / "dev" / "treebanks" / "en_pud-ud-test.conllu.gz"))
    texts = [_CASINGS[options.casing](text) for text, _ in trees]
    started = time.process_time()
    reader = EnglishReader()
    reader.read(["It loads."])
    loaded = time.process_time()
    read = [english for start in range(0, len(texts), 32) for english in reader.read(texts[start : start + 32])]
    seconds = time.process_time() - loaded
    right = wanted = given = 0
    for (text, rows), english in zip(trees, read, strict=True):
        gold, found = set(gold_phrases(text, rows)), set(found_phrases(english))
        right, wanted, given = right + len(gold & found), wanted + len(gold), given + len(found)
        if options.misses and gold != found:
            print(text)
            for side, phrases in (("gold", gold - found), ("ours", found - gold)):
                for starts, form in sorted(phrases):
                    print(f"    {side}: {' '.join(text[start:].split()[0] for start in starts)} ({form})")
    print(f"{wanted} finite phrases: recall {right / wanted:.3f}, precision {right / given:.3f}")
    print(f"{1000 * seconds / len(texts):.2f} ms of CPU a sentence, after {loaded - started:.2f} s to load")


if __name__ == "__main__":
    main()
