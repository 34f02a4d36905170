"""Lists the regular verbs that LemmInflect knows, the commonest first, with whether their last consonant doubles."""

import csv
import gzip
from collections import Counter
from importlib.resources import files
from pathlib import Path

from tempdesk.english.inflection import regular
from training.english.teacher import Parse

_HEADER = "# Regular verbs, from LemmInflect (MIT): the base, and when its last consonant doubles.\n"
# Where LemmInflect offers both spellings, or the rarer one alone.
_DOUBLING = dict.fromkeys(("program", "reprogram", "kidnap", "worship", "format", "handicap"), "always")
_DOUBLING |= dict.fromkeys(("control", "patrol", "compel", "excel", "expel", "propel", "rebel", "repel"), "always")


def write_regular_verbs(parses: list[Parse], path: Path) -> None:
    counts = Counter(
        word.lower()
        for parse in parses
        for word, tag in zip(parse.words, parse.tags, strict=True)
        if tag in ("VB", "VBP", "VBZ")
    )
    with gzip.open(str(files("lemminflect") / "resources" / "infl_lu.csv.gz"), "rt", encoding="utf-8") as file:
        pasts = {row[0]: "/".join(row[2:4]).split("/") for row in csv.reader(file) if row[1] == "verb"}
    verbs = [(base, _doubling(base, forms)) for base, forms in pasts.items() if base.isalpha() and base.islower()]
    verbs.sort(key=lambda verb: -counts[verb[0]] - counts[regular(verb[0]).third])
    path.write_text(_HEADER + "".join(f"{base}\t{when}\n" for base, when in verbs if when), encoding="utf-8")


def _doubling(base: str, pasts: list[str]) -> str | None:
    """None for a verb that is only irregular."""
    single, double = regular(base).past in pasts, regular(base, doubles=True).past in pasts
    double = double and not base.endswith("y")
    if base in _DOUBLING:
        return _DOUBLING[base]
    if single and double:
        return "british" if base.endswith("l") else "rare"
    return "always" if double else "never" if single else None
