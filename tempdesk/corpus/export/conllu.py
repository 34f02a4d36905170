"""CoNLL-U: the Chinese sentences as trees, with what is temporal in the MISC column."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from pathlib import Path

from tempdesk import __version__
from tempdesk.analysis import SegmentAnalysis, VerbRef, Word
from tempdesk.corpus.context import one_line
from tempdesk.corpus.entries import Entry
from tempdesk.corpus.export.job import Export, write_text
from tempdesk.corpus.tags import UNIVERSAL_RELATIONS, UNIVERSAL_TAGS
from tempdesk.document import Span

_ESCAPES = str.maketrans({"\\": r"\\", "|": r"\p", "=": r"\e", " ": r"\s"})


def write(export: Export, path: Path) -> None:
    write_text(path, _lines(export))


def _lines(export: Export) -> Iterator[str]:
    numbers = count(1)
    for (file, doc), entries in export.documents():
        opening = [f"newdoc id = {doc or file}", f"analysed_by = TempDesk {__version__}, model {export.model}"]
        tokens: dict[VerbRef, str] = {}
        for entry in entries:
            for sentence in _sentences(entry, numbers, tokens):
                yield from (f"# {one_line(comment).strip()}\n" for comment in opening)
                yield sentence
                opening = []


def _sentences(entry: Entry, numbers: Iterator[int], tokens: dict[VerbRef, str]) -> Iterator[str]:
    """`tokens` gathers where each verb stands, as sentence:word, for the relations that point back at it."""
    analysis, text = entry.analysis, one_line(entry.segment.zh)
    words, clauses = analysis.chinese.words, analysis.chinese.clauses
    sentence_of = [clauses[bisect_right(clauses, word.start, key=lambda c: c.start) - 1].sentence for word in words]
    visible = (index for index, word in enumerate(words) if word.of(text).strip())
    sentences = [(next(numbers), list(own)) for _, own in groupby(visible, key=sentence_of.__getitem__)]
    places = {index: f"{number}:{at}" for number, own in sentences for at, index in enumerate(own, 1)}
    tokens |= {
        VerbRef(e.start, e.end, analysis.id): places[e.word] for e in analysis.chinese.events if e.word in places
    }
    misc = _misc(analysis, text, tokens)
    for number, own in sentences:
        lines = [f"# sent_id = {number}", f"# segment = {one_line(entry.segment.id)}"]
        lines.append(f"# text = {text[words[own[0]].start : words[own[-1]].end].strip()}")
        if number == sentences[0][0] and (english := one_line(entry.segment.en).strip()):
            lines.append(f"# {'text_en' if len(sentences) == 1 else 'segment_en'} = {english}")
        for at, (index, (head, relation)) in enumerate(zip(own, _tree(words, own), strict=True), 1):
            word = words[index]
            joined = {} if text[word.end : word.end + 1].isspace() else {"SpaceAfter": "No"}
            fields = {**misc[index], **joined, "TokenRange": f"{word.start}:{word.end}"}
            notes = "|".join(f"{name}={value.translate(_ESCAPES)}" for name, value in sorted(fields.items()))
            form, lemma, tag = word.of(text).strip(), one_line(word.text).strip(), UNIVERSAL_TAGS.get(word.pos, "X")
            lines.append("\t".join((str(at), form, lemma, tag, word.pos, "_", str(head), relation, "_", notes)))
        yield "\n".join(lines) + "\n\n"


def _misc(analysis: SegmentAnalysis, text: str, tokens: dict[VerbRef, str]) -> dict[int, dict[str, str]]:
    chinese = analysis.chinese
    misc: dict[int, dict[str, str]] = defaultdict(dict)

    def words_in(span: Span) -> range:
        first, last = (bisect_right(chinese.words, at, key=lambda w: w.start) - 1 for at in (span.start, span.end - 1))
        return range(max(first, 0), last + 1)

    for each in chinese.indicators:
        for index in words_in(each):
            misc[index] |= {"Indicator": each.entry, "Category": each.category, "Role": each.role}
    for time in chinese.times:
        for place, index in enumerate(words_in(time)):
            misc[index]["Timex"] = f"{'I' if place else 'B'}-{time.kind.upper()}"
            misc[index] |= {"TimexValue": time.value} if time.value and not place else {}
    for verb, event in zip(analysis.verbs, chinese.events, strict=True):
        own = misc[event.word]
        own["Event"] = verb.of(text)  # it may take in the next word, as 写完 does
        own |= {"EventClass": verb.event_class, "Marking": event.aspect, "Tense": verb.tense, "Form": verb.form}
        own |= {"Negated": "Yes"} if event.negated else {}
        if verb.phrase is not None:
            phrase = analysis.english.phrases[verb.phrase]
            own |= {"English": one_line(phrase.of(analysis.english.text)), "EnglishForm": phrase.form}
    for relation in analysis.relations:
        if relation.first in tokens:
            own, link = misc[words_in(relation.second).start], f"{tokens[relation.first]}:{relation.type}"
            own["TLink"] = f"{own['TLink']},{link}" if "TLink" in own else link
    return misc


def _tree(words: Sequence[Word], own: Sequence[int]) -> list[tuple[int, str]]:
    """Each word's head and relation. The parser chooses heads one by one, so what does not reach the root by its
    own heads is hung on it as `dep`."""
    numbers = {index: number for number, index in enumerate(own, 1)}
    dependents = Counter(words[index].head for index in own)
    root = max(own, key=lambda index: (words[index].pos != "PU", words[index].head == index, dependents[index]))
    arcs, reached = {root: (0, "root")}, {root}
    for index in own:
        path: set[int] = set()
        while index not in reached:
            word = words[index]
            path.add(index)
            if word.head in numbers and word.head not in path:
                arcs[index] = numbers[word.head], UNIVERSAL_RELATIONS.get(word.dependency, word.dependency)
                index = word.head
            else:
                arcs[index], index = (numbers[root], "punct" if word.pos == "PU" else "dep"), root
        reached |= path
    return [arcs[index] for index in own]
