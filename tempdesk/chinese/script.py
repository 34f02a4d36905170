"""Traditional to Simplified, character for character, so that offsets hold in both."""

import re

from opencc import OpenCC

from tempdesk.chinese.tables import table

# Runs of ideographs alone go to OpenCC, which stops at a NUL and cannot take a lone surrogate.
_IDEOGRAPHS = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]+")
_OPENCC = OpenCC("t2s")  # the regional configurations misread 著, and change text that is Simplified already
_VARIANTS = [(re.compile(row["pattern"]), row["simplified"]) for row in table("variants")]
_MAY_VARY = re.compile(f"[{''.join(row['character'] for row in table('variants'))}]")


def simplify(text: str) -> str:
    text = _IDEOGRAPHS.sub(_convert, text)
    if _MAY_VARY.search(text):
        for pattern, simplified in _VARIANTS:
            text = pattern.sub(simplified, text)
    return text


def _convert(run: re.Match[str]) -> str:
    converted: str = _OPENCC.convert(run[0])
    return converted if len(converted) == len(run[0]) else "".join(_OPENCC.convert(c)[0] for c in run[0])
