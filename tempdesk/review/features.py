"""What the judge sees of a verb phrase: its tense, both languages and the verbs around it."""

from collections.abc import Iterator, Sequence

from tempdesk.review.narration import Narration
from tempdesk.review.sites import Site
from tempdesk.review.times import Time

_TELLING = ("advmod", "npadvmod", "prep", "dobj", "attr", "acomp", "prt", "agent")
_REACH = 4  # verbs on each side
_STEPS = 5  # into which a share is cut


def describe(sites: Sequence[Site], narration: Narration) -> list[list[str]]:
    """`sites` are a passage's, in order."""
    story = f"story={_step(narration.story)}"
    described: dict[Site, list[str]] = {}
    for quoted in (False, True):
        voice = [site for site in sites if site.quoted == quoted]
        for at, site in enumerate(voice):
            before, after = voice[max(at - _REACH, 0) : at][::-1], voice[at + 1 : at + 1 + _REACH]
            kind = f"{site.is_state:d}{quoted:d}"
            described[site] = [
                f"{story} {kind}",
                *_english(site),
                *_chinese(site),
                *_neighbours(site, "before", before),
                *_neighbours(site, "after", after),
            ]
    return [described[site] for site in sites]


def _english(site: Site) -> Iterator[str]:
    phrase, syntax = site.phrase, site.scene.syntax
    used = Time.PRESENT if site.time is Time.COMMAND else site.time
    yield f"used={used}"
    yield f"used={used} {site.is_state:d}{phrase.passive:d}"
    yield f"verb={phrase.lemma}"
    yield f"shape={site.is_state:d}{phrase.passive:d}{phrase.negated:d}"
    yield f"clause={site.embedding} {site.opener}"
    yield f"headline={site.scene.headline:d}"
    if phrase.subject is not None:
        yield f"subject={site.subject}"
        yield f"subject tag={syntax.words[phrase.subject].pos} {site.is_state:d}"
    for word in syntax.dependents(phrase.verb, *_TELLING):
        yield f"with={syntax.text(word)}"
    if adverbial := site.adverbial:
        yield f"adverbial={adverbial.when} {adverbial.direct:d}"
    if governor := site.governor:
        yield f"under={governor.time} {site.embedding} {site.opener} {governor.quoted != site.quoted:d}"
        yield f"under verb={governor.phrase.lemma} {site.embedding}"
    if partner := site.partner:
        yield f"joined={partner.time} {partner.phrase.subject == phrase.subject:d}"


def _chinese(site: Site) -> Iterator[str]:
    source, chinese = site.source, site.scene.analysis.chinese
    if not (event := source.event):
        yield "unlinked"
        return
    for tense in (Time.PAST, Time.PERFECT, Time.PRESENT, Time.FUTURE):
        yield f"encoder={tense} {_step(source.shares[tense] ** 0.5)} {tense is site.time:d}"
    yield f"zh={event.of(chinese.text)}"
    yield f"aspect={event.aspect} {event.embedding}"
    for word in chinese.words[max(event.word - 2, 0) : event.word]:
        yield f"zh before={word.text}"
    for word in chinese.words[event.word + 1 : event.word + 2]:
        yield f"zh after={word.text}"
    for marker in source.markers:
        yield f"marker={marker.entry} {marker.signal}"
    if time := source.time:
        yield f"time={time.frame} {time.direction} {time.end >= chinese.clauses[event.clause].start:d}"
        yield f"time word={time.of(chinese.text)}"
    if source.promise:
        yield f"promise={source.promise.entry}"


def _neighbours(site: Site, side: str, others: Sequence[Site]) -> Iterator[str]:
    for distance, other in enumerate(others):
        place = 0 if other.scene is not site.scene else 1 if other.sentence != site.sentence else 2
        yield f"{side}{min(distance, 2)}={other.time} {place} {other.is_state:d}{site.is_state:d}"


def _step(share: float) -> int:
    return min(int(share * _STEPS), _STEPS - 1)
