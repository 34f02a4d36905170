"""Finds what stands inside quotation marks, which may close some segments later."""

from collections.abc import Iterator, Sequence

from tempdesk.analysis import Word

_FURTHEST = 12  # segments; a closing mark beyond this belongs to some other quotation
_DOUBLE, _SINGLE = frozenset('"“”„「」«»'), frozenset("'‘’")
Place = tuple[int, int]  # a segment, and a word of it


def quoted_words(texts: Sequence[str], segments: Sequence[Sequence[Word]]) -> list[set[int]]:
    quoted: list[set[int]] = [set() for _ in segments]
    for marks in (_DOUBLE, _SINGLE):
        for (first, start), (last, end) in _quotations(texts, segments, marks):
            for number in range(first, last + 1):
                stop = end if number == last else len(segments[number])
                quoted[number].update(range(start if number == first else 0, stop))
    return quoted


def _quotations(
    texts: Sequence[str], segments: Sequence[Sequence[Word]], marks: frozenset[str]
) -> Iterator[tuple[Place, Place]]:
    """A double mark without its partner quotes as far as its own segment goes. A single one is an apostrophe."""
    opened: list[Place] = []
    unclosed: list[Place] = []
    closed = (-1, 0)
    for number, (text, words) in enumerate(zip(texts, segments, strict=True)):
        for index in [i for i, word in enumerate(words) if word.text in marks and word.pos != "POS"]:
            opens = _opens(text, words[index], inside=bool(opened))
            if opened and number - opened[-1][0] > (0 if opens else _FURTHEST):
                unclosed += opened
                opened.clear()
            if opens:
                opened.append((number, index))
                continue
            if opened:
                yield opened.pop(), (number, index)
            elif index and _closes_alone(words[index - 1].text, marks):
                yield max(closed, (number, 0)), (number, index)
            closed = number, index
    for number, index in dict(reversed(unclosed + opened)).items():
        if marks is _DOUBLE or index == 0:
            yield (number, index), (number, len(segments[number]))


def _closes_alone(before: str, marks: frozenset[str]) -> bool:
    """Not inches, and not the apostrophe of a plural."""
    return not before.isdigit() if marks is _DOUBLE else before in ",.!?"


def _opens(text: str, mark: Word, inside: bool) -> bool:
    if mark.text in "”’」»":
        return False
    if mark.text in "“„‘「«":
        return True
    before, after = text[max(mark.start - 1, 0) : mark.start], text[mark.end : mark.end + 1]
    free_before, free_after = not before.strip(" \n\t\xa0([—:"), not after.strip(" \n\t\xa0),;:!?")
    return not inside and bool(after) if free_before == free_after else free_before
