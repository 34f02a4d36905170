"""Lists the regular verbs that LemmInflect knows, the commonest first, with whether their last consonant doubles."""

import csv
import gzip
from collections import Counter
from importlib.resources import files
from pathlib import Path

from tempdesk.english.inflection import regular
from training.english.teacher import Parse

_HEADER = (
    "# Regular verbs, from LemmInflect (MIT): the base, and when its last consonant doubles\n"
    "# (always, mostly, seldom, never, or in british spelling).\n"
)
# Stressed on the last syllable, so that Americans double them too.
_ALWAYS = ("annul", "compel", "control", "corral", "dispel", "excel", "expel", "patrol", "propel", "rebel", "repel")


def write_regular_verbs(parses: list[Parse], path: Path) -> None:
    tagged = (pair for parse in parses for pair in zip(parse.words, parse.tags, strict=True))
    counts = Counter(word.lower() for word, tag in tagged if tag.startswith("VB"))
    with gzip.open(str(files("lemminflect") / "resources" / "infl_lu.csv.gz"), "rt", encoding="utf-8") as file:
        pasts = {row[0]: "/".join(row[2:4]).split("/") for row in csv.reader(file) if row[1] == "verb"}
    verbs = [(base, _doubling(base, pasts[base], counts)) for base in pasts if base.isalpha() and base.islower()]
    verbs.sort(key=lambda verb: -counts[verb[0]] - counts[regular(verb[0]).third])
    path.write_text(_HEADER + "".join(f"{base}\t{when}\n" for base, when in verbs if when), encoding="utf-8")


def _doubling(base: str, pasts: list[str], counts: Counter[str]) -> str | None:
    """None for a verb that is only irregular. Use decides where the dictionary has both spellings, or the rarer."""
    single, double = regular(base), regular(base, doubles=True)
    if single.past not in pasts:
        return "always" if double.past in pasts else None
    if base in _ALWAYS:
        return "always"
    doubled = counts[double.past] + counts[double.gerund]
    if base[-1] in "aeiouy" or not (double.past in pasts or (doubled and base[-1] not in "sfl")):
        return "never"
    if base.endswith("l"):
        return "british"
    return "mostly" if doubled > counts[single.past] + counts[single.gerund] else "seldom"
