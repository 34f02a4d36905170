"""Each finite English verb phrase of a passage, with all that the checks and the judge ask about it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from tempdesk.analysis import Embedding, Form, RelationType, SegmentAnalysis, Tense, VerbPhrase
from tempdesk.chinese.words import word_at
from tempdesk.corrections import Corrections
from tempdesk.document import Span
from tempdesk.english.syntax import Syntax
from tempdesk.passages import Passage
from tempdesk.review.adverbials import Adverbial, find_adverbials
from tempdesk.review.source import Source, find_sources
from tempdesk.review.tables import CUES
from tempdesk.review.times import TIMES, Time, tensed_phrases

_STOP = re.compile(r"[。！？!?.…；;：:，,][”’」』）)\"'\s]*$")
_LONGEST_HEADLINE = 60  # Chinese characters
_SPEECH = re.compile(rf"\b(?:{'|'.join(sorted(CUES['speech_tag']))})(?:: |, (?=[A-Z]))")
_PRECEDES = (RelationType.BEFORE, RelationType.MEETS)


@dataclass(slots=True, eq=False)
class Scene:
    """A segment."""

    zh: str  # in the user's own characters
    analysis: SegmentAnalysis
    syntax: Syntax
    headline: bool
    declared: Tense | None  # the narrative tense that the user set
    sites: list["Site"] = field(default_factory=list)


class Sentence(NamedTuple):
    root: int
    first_person: bool
    addresses: bool  # it says "you", asks or exclaims


@dataclass(slots=True, eq=False)
class Site:
    scene: Scene
    sentence: Sentence
    phrase: VerbPhrase
    time: Time
    source: Source
    quoted: bool  # in either language
    is_state: bool
    embedding: Embedding
    opener: str  # its subordinator, in lower case
    subject: str  # likewise
    adverbial: Adverbial | None
    governor: "Site | None" = None
    clauses: list["Site"] = field(default_factory=list)  # that it governs
    reporter: "Site | None" = None  # the verb of saying whose content it is, however deep
    partner: "Site | None" = None  # the conjunct before it, or else the one after
    previous: "Site | None" = None  # the first verb of the sentence before
    sequel: "tuple[Site, float] | None" = None  # a verb whose event comes later, and how surely

    @property
    def text(self) -> str:
        return self.phrase.of(self.scene.analysis.english.text)

    def belief(self, time: Time) -> float:
        """How likely the Chinese alone makes that tense."""
        past, present, future = self.source.lean
        if time is Time.COMMAND:
            return 1 - past
        return {Time.PRESENT: present, Time.FUTURE: future, Time.WOULD: past + future}.get(time, past)

    def chinese(self, span: Span) -> str:
        return span.of(self.scene.zh)


def find_scenes(passage: Passage, analyses: Sequence[SegmentAnalysis]) -> list[Scene]:
    has_stops = any(_STOP.search(segment.zh[-9:]) for segment in passage.segments)
    scenes = []
    for index, (segment, analysis) in enumerate(zip(passage.segments, analyses, strict=True)):
        declared = passage.narration[index] if passage.narration else None
        scene = Scene(segment.zh, analysis, Syntax(analysis.english), _is_title(analysis, has_stops), declared)
        scene.sites = _sites(scene, passage.corrections_of(index))
        scenes.append(scene)
    previous = None
    for scene in scenes:
        for _, sites in groupby(scene.sites, key=lambda site: site.sentence):
            sentence = list(sites)
            for site in sentence:
                site.previous = previous
            previous = sentence[0]
    return scenes


def _is_title(analysis: SegmentAnalysis, has_stops: bool) -> bool:
    """A headline, heading or caption lacks a final stop. Subtitles all do, so there the English has to show it."""
    zh, english = analysis.chinese.text, analysis.english
    if analysis.chinese.headline or len(zh) > _LONGEST_HEADLINE or _STOP.search(zh):
        return analysis.chinese.headline
    capitals = all(not word.text[0].islower() for word in english.words if len(word.text) > 4)
    return not _STOP.search(english.text[-9:]) and (has_stops or capitals)


def _sites(scene: Scene, corrections: Corrections) -> list[Site]:
    syntax = scene.syntax
    if not (phrases := list(tensed_phrases(syntax))):
        return []
    adverbials, roots = find_adverbials(syntax), [syntax.root(phrase.verb) for phrase in phrases]
    sentences = {root: _sentence(syntax, root) for root in set(roots)}
    text, speech = syntax.english.text, _unmarked_speech(syntax)
    sites: dict[int, Site] = {}
    for phrase, root, source in zip(phrases, roots, find_sources(scene.analysis, phrases, corrections), strict=True):
        opener = syntax.subordinator(phrase)
        sites[phrase.verb] = Site(
            scene,
            sentences[root],
            phrase,
            TIMES.get(phrase.form, Time.PRESENT),
            source,
            phrase.quoted or source.quoted or phrase.start >= speech.get(root, len(text)),
            phrase.lemma in CUES["state"] or phrase.form is Form.MODAL,
            syntax.embedding(phrase),
            "" if opener is None else syntax.text(opener),
            "" if phrase.subject is None else syntax.text(phrase.subject),
            adverbials.get(phrase.verb),
        )
    for site in sites.values():
        _link_governor(site, sites)
        _link_partner(site, sites)
    for site in sites.values():
        site.reporter = _reporter(site)
    _link_sequels(scene.analysis, list(sites.values()))
    return list(sites.values())


def _unmarked_speech(syntax: Syntax) -> dict[int, int]:
    """Where speech without quotation marks begins, as in "she said, Come in", by the root of its sentence."""
    starts = (match.end() for match in _SPEECH.finditer(syntax.english.text))
    return {syntax.root(word_at(syntax.words, start)): start for start in starts}


def _sentence(syntax: Syntax, root: int) -> Sentence:
    words = {syntax.words[index].text.lower() for index in syntax.sentence(root)}
    return Sentence(root, not words.isdisjoint(CUES["first_person"]), not words.isdisjoint(CUES["address"]))


def _link_governor(site: Site, sites: dict[int, Site]) -> None:
    syntax = site.scene.syntax
    above = syntax.governor(site.phrase)
    while above and above.verb not in sites:
        above = syntax.governor(above)
    if above:
        site.governor = sites[above.verb]
        site.governor.clauses.append(site)


def _link_partner(site: Site, sites: dict[int, Site]) -> None:
    """A phrase of time before the first of two verbs with one subject holds for both."""
    words = site.scene.syntax.words
    word = words[site.phrase.verb]
    while word.dependency == "conj" and words[word.head].start < word.start:
        if earlier := sites.get(word.head):
            site.partner, earlier.partner = earlier, earlier.partner or site
            fronted = earlier.adverbial and earlier.adverbial.start < earlier.phrase.start
            if fronted and not site.adverbial and site.phrase.subject == earlier.phrase.subject:
                site.adverbial = earlier.adverbial
            return
        word = words[word.head]


def _reporter(site: Site) -> Site | None:
    while site.governor:
        if site.embedding is Embedding.COMPLEMENT and site.governor.phrase.lemma in CUES["saying"]:
            return site.governor
        site = site.governor
    return None


def _link_sequels(analysis: SegmentAnalysis, sites: list[Site]) -> None:
    by_event = {site.source.event.start: site for site in sites if site.source.event}
    for relation in analysis.relations:
        if relation.type in _PRECEDES and relation.first.id == analysis.id:
            earlier, later = by_event.get(relation.first.start), by_event.get(relation.second.start)
            if earlier and later:
                earlier.sequel = later, relation.probability
