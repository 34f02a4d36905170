"""Which stretches of a segment are verbs that head a clause."""

import re
from collections.abc import Sequence

import numpy as np

from tempdesk.chinese.words import Words
from tempdesk.corrections import VerbCorrection
from tempdesk.document import Span
from tempdesk.encoder import Floats

THRESHOLD = 0.45  # under a half, since a missed verb costs more than a spare one

_MARKER = re.compile("[了着过不未]|没(?!有)")  # jieba often joins these to a verb


def find_verbs(words: Words, predicate: Floats) -> list[Span]:
    """The encoder's verbs, each grown to a whole word where it is a fragment of one."""
    text, runs = words.text, list[list[int]]()
    offsets = np.flatnonzero(predicate[:, 0] < 1 - THRESHOLD)
    for offset, (_, begins, continues) in zip(offsets.tolist(), predicate[offsets].tolist(), strict=True):
        if not text[offset].isalnum():
            continue
        if runs and runs[-1][1] == offset and (continues > begins or words.is_fixed(offset)):
            runs[-1][1] += 1
        else:
            follows_its_start = continues > begins and offset > 0 and text[offset - 1].isalnum()  # the 江 of 过江
            runs.append([offset - follows_its_start, offset + 1])

    def joins(cut: int, outer: int) -> bool:
        return words.is_fixed(cut) or not (words.may_cut(cut) or _MARKER.match(text, outer))

    verbs: list[Span] = []
    for index, (start, end) in enumerate(runs):
        floor = verbs[-1].end if verbs else 0
        ceiling = runs[index + 1][0] if index + 1 < len(runs) else len(text)
        while start > floor and joins(start, start - 1):
            start -= 1
        while end < len(text) and joins(end, end) and (end < ceiling or words.is_fixed(end)):
            end += 1
        if start >= floor:
            verbs.append(Span(start, end))
    return verbs


def corrected(verbs: list[Span], corrections: Sequence[VerbCorrection]) -> list[Span]:
    for correction in corrections:
        verbs = [verb for verb in verbs if not verb.overlaps(correction)]
        if correction.is_verb:
            verbs.append(correction.span)
    return sorted(verbs, key=lambda verb: verb.start)
