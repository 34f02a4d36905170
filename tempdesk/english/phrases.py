"""Finds the verb phrases of parsed English, and their forms."""

from collections.abc import Container, Sequence

from tempdesk.analysis import Form, VerbPhrase, Word
from tempdesk.english.auxiliaries import AUXILIARIES, FORMS, MODALS, Chain, Shape, auxiliary, lower, read_chain
from tempdesk.english.inflection import paradigm, possible_tags
from tempdesk.english.syntax import SUBJECTS, dependents_of
from tempdesk.english.tables import CUES

_VERB_TAGS = frozenset(("VB", "VBP", "VBZ", "VBD", "VBN", "VBG", "MD"))
_MODIFIERS = frozenset(("amod", "compound", "nmod", "prep", "case"))  # "a broken cup", "including tax"
_OBJECTS = frozenset(("dobj", "ccomp", "attr"))
_WHOLLY_SHARED = frozenset((Form.MODAL, Form.IMPERATIVE, Form.NON_FINITE, Form.PAST_FUTURE))
_FREE_CLAUSES = frozenset(("ROOT", "parataxis", "ccomp", "conj"))


def find_phrases(words: Sequence[Word], quoted: Container[int] = ()) -> tuple[VerbPhrase, ...]:
    """The phrases in the order of their main verbs. `quoted` holds the indices of the words inside quotations."""
    return _Finder(words, quoted).phrases()


class _Finder:
    def __init__(self, words: Sequence[Word], quoted: Container[int]) -> None:
        self.words, self.quoted = words, quoted
        self.dependents = dependents_of(words)
        self.own: dict[int, list[int]] = {}  # each main verb's auxiliaries
        self.chains: dict[int, list[int]] = {}  # those that it shares, its own, and itself
        self.found: dict[int, VerbPhrase] = {}

    def phrases(self) -> tuple[VerbPhrase, ...]:
        self._group()
        for verb in sorted(self.own):
            self.found[verb] = self._phrase(verb)
        return tuple(self.found.values())

    def _text(self, index: int) -> str:
        return lower(self.words[index].text) if 0 <= index < len(self.words) else ""

    def _group(self) -> None:
        """Gives each auxiliary to its main verb, from right to left so that chains close up."""
        words, main = self.words, dict[int, int]()
        for index in reversed([i for i, word in enumerate(words) if word.pos in _VERB_TAGS or word.pos == "TO"]):
            if (helped := self._helped(index)) in main:
                main[index] = main[helped]
                self.own[main[index]].insert(0, index)
            elif self._heads_phrase(index):
                main[index], self.own[index] = index, []
        for verb in [verb for verb in self.own if self._text(verb) in ("going", "gon", "ought")]:
            infinitive = main.get(verb + 1)
            if infinitive is not None and words[verb + 1].pos == "TO" and self._leads_infinitive(verb):
                self.own[infinitive][:0] = [*self.own.pop(verb), verb]

    def _heads_phrase(self, index: int) -> bool:
        word = self.words[index]
        if word.pos == "TO" or not word.text[-1].isalpha() or self._text(index) in CUES["no_verb"]:
            return False
        if self._text(index + 1) == "-" and self._text(index + 2) and self.words[index + 2].start == word.end + 1:
            return self.words[index + 2].pos not in _VERB_TAGS  # not the "double" of "double-check"
        return word.dependency not in _MODIFIERS or word.pos not in ("VBN", "VBG", "VB")

    def _leads_infinitive(self, verb: int) -> bool:
        """True of "ought to" and "is going to", but not of "has been going to"."""
        helpers = [AUXILIARIES[self._text(index)] for index in self.own[verb] if self._text(index) in AUXILIARIES]
        return self._text(verb) == "ought" or (len(helpers) == 1 and helpers[0] in (("be", "past"), ("be", "present")))

    def _helped(self, index: int) -> int:
        """The verb whose auxiliary this word is, or -1. A verb that follows in the right form outweighs the tree."""
        word = self.words[index]
        if self._text(index) not in AUXILIARIES:
            return -1
        following = index + 1 + self._advises(index)
        while following < len(self.words) - 1 and self.words[following].pos == "RB":
            following += 1
        if word.dependency in ("aux", "auxpass") and word.head > index and self.words[word.head].pos in _VERB_TAGS:
            return word.head
        if following == len(self.words):
            return -1
        verb = self.words[following]
        found = auxiliary(word, verb)
        certain = word.pos in ("MD", "TO") or (found and found.lemma in ("be", "have") and verb.pos == "VBN")
        certain = certain or (self._advises(index) and verb.pos == "VB")
        return following if certain and verb.dependency not in _MODIFIERS else -1

    def _advises(self, index: int) -> bool:
        return self._text(index) in ("had", "'d") and self._text(index + 1) == "better"

    def _dependent(self, members: Sequence[int], relations: Container[str]) -> int | None:
        found = (i for member in members for i in self.dependents[member] if self.words[i].dependency in relations)
        return next(found, None)

    def _phrase(self, verb: int) -> VerbPhrase:
        words, members = self.words, [*self.own[verb], verb]
        subject = self._dependent(members, SUBJECTS)
        earlier = self._earlier_conjunct(members)
        shared = self._shared(earlier, members) if earlier and subject is None else []
        self.chains[verb] = shared + members
        nearby = [index for member in members for index in self.dependents[member]]
        active = any(words[i].dependency == "dobj" or self._text(i) in CUES["perfect_adverb"] for i in nearby)
        chain = read_chain([words[index] for index in self.chains[verb]], active)
        if earlier and subject is None:
            subject = earlier.subject
        if earlier and shared and earlier.form in _WHOLLY_SHARED:
            form = earlier.form
        else:
            form = self._form(self.chains[verb], chain, subject, earlier)
        between = range(members[0] + 1, verb) if subject is None or subject < members[0] else ()
        return VerbPhrase(
            words[members[0]].start,
            words[verb].end,
            form,
            self._lemma(verb),
            verb,
            tuple(members[:-1]),
            subject,
            passive=chain.passive,
            negated=any(self._text(index) in CUES["negation"] for index in (*nearby, *between)),
            quoted=verb in self.quoted,
            shares_auxiliaries_of=_owner(earlier) if earlier and shared else None,
        )

    def _lemma(self, verb: int) -> str:
        text, word = self._text(verb), self.words[verb]
        if (found := AUXILIARIES.get(text)) and (word.pos == "MD" or found.lemma in ("be", "have")):
            return {"ca": "can"}.get(text, text) if found.lemma == "modal" else found.lemma
        return paradigm(text, word.pos).base

    def _earlier_conjunct(self, members: list[int]) -> VerbPhrase | None:
        heads = (self.words[index].head for index in members if self.words[index].dependency == "conj")
        return next((self.found[head] for head in heads if head in self.found), None)

    def _shared(self, earlier: VerbPhrase, members: list[int]) -> list[int]:
        """The auxiliaries of the earlier conjunct that serve this one too: "will" in "will have left and be safe"."""
        first, chain = self.words[members[0]], self.chains[earlier.verb]
        for place in reversed(range(len(chain) - 1)):
            following = self.words[chain[place + 1]]
            found = auxiliary(self.words[chain[place]], following)
            if found and first.pos == following.pos and first.pos in ("VB", "VBN", "VBG"):
                active = self._dependent(members, ("dobj",)) is not None or self._text(members[0]) == "been"
                if not (found.lemma == "be" and first.pos == "VBN" and active):
                    return chain[: place + 1]
        return []

    def _form(self, members: list[int], chain: Chain, subject: int | None, earlier: VerbPhrase | None) -> Form:
        first = self.words[members[0]]
        helper = chain.first or (AUXILIARIES.get(self._text(members[0])) if first.pos == "MD" else None)
        if (first.pos == "MD" and not helper) or (self._advises(members[0]) and self.words[members[-1]].pos == "VB"):
            return Form.MODAL
        if helper and helper.lemma in MODALS:
            if helper.lemma == "would":
                return Form.PAST_FUTURE if self._looks_ahead(members, chain) else Form.MODAL
            speaker = subject is not None and self._text(subject) in ("i", "we")
            future = helper.lemma == "will" or (helper.lemma == "shall" and speaker)
            return FORMS[Shape("will", chain.perfect, chain.progressive)] if future else Form.MODAL
        if first.pos == "TO":
            return Form.NON_FINITE
        if len(members) > 3 and self._text(members[1]) in ("going", "gon"):
            rest = read_chain([self.words[index] for index in members[3:]])
            past = helper is not None and helper.tense == "past"
            return Form.PAST_FUTURE if past else FORMS[Shape("will", rest.perfect, rest.progressive)]
        bare = first.pos == "VB" or (first.pos == "VBP" and subject is None and helper == ("do", "present"))
        if bare and (form := self._bare_form(members, subject, earlier)):
            return form
        tense = helper.tense if helper else self._tense_alone(members[0], subject, earlier)
        if tense == "none":
            return Form.NON_FINITE
        return FORMS[Shape(tense, chain.perfect, chain.progressive)]

    def _tense_alone(self, verb: int, subject: int | None, earlier: VerbPhrase | None) -> str:
        """The tense of a verb without auxiliaries. Its spelling and its subject outweigh its tag."""
        word, tags = self.words[verb], possible_tags(self._text(verb))
        if word.pos == "VBN" and "VBD" in tags:
            active = subject is not None and self.words[subject].dependency == "nsubj"
            if earlier:
                return "past" if earlier.form is Form.SIMPLE_PAST and earlier.lemma != "be" else "none"
            complete = word.dependency == "ROOT" or self._dependent([verb], _OBJECTS) is not None
            return "past" if active and complete and word.dependency != "advcl" else "none"
        if word.pos in ("VBN", "VBG"):
            return "none"
        if word.pos == "VBD":
            return "present" if tags and tags <= {"VB", "VBP", "VBZ"} else "past" if tags != {"VBN"} else "none"
        return "past" if tags and tags <= {"VBD", "VBN"} else "present"

    def _bare_form(self, members: list[int], subject: int | None, earlier: VerbPhrase | None) -> Form | None:
        """The form of a phrase that opens with a plain verb; None where that is the present."""
        verb = self.words[members[-1]]
        governor = paradigm(self._text(verb.head), self.words[verb.head].pos).base
        if earlier and earlier.subject == subject:
            inherited = earlier.form in (Form.IMPERATIVE, Form.NON_FINITE, Form.MODAL)
            return earlier.form if inherited else Form.IMPERATIVE if subject is None else None
        if verb.dependency in ("ccomp", "xcomp") and governor in CUES["bare_infinitive"] and verb.head < members[0]:
            return Form.NON_FINITE
        if subject is None:
            reported = verb.dependency != "ccomp" or verb.head > members[-1] or members[-1] in self.quoted
            opens = verb.dependency == "advcl" and self._dependent(members, ("mark",)) is None
            return Form.IMPERATIVE if (verb.dependency in _FREE_CLAUSES and reported) or opens else Form.NON_FINITE
        if self._text(members[0]) == "be" or (verb.dependency == "ccomp" and governor in CUES["mandate"]):
            return Form.MODAL  # the subjunctive
        return None

    def _looks_ahead(self, members: list[int], chain: Chain) -> bool:
        """Whether "would" is the future of a past time, rather than conditional."""
        words, verb = self.words, members[-1]
        near = [index for member in members for index in self.dependents[member]]
        clauses = [index for index in near if words[index].dependency == "advcl"]
        if chain.perfect or self._text(verb) in CUES["wish"] or any(self._text(i) == "rather" for i in near):
            return False
        if any(self._text(index) in CUES["later"] for index in near):
            return True
        above = verb
        while words[above].dependency in ("conj", "xcomp"):
            above = words[above].head
        reported = words[above].dependency == "ccomp"
        marks = [*near, *(index for clause in clauses for index in self.dependents[clause])]
        if verb in self.quoted and words[above].head not in self.quoted and reported:
            return False
        if not reported and any(self._text(index) in CUES["condition"] for index in marks):
            return False
        if words[above].head == above:
            return any(words[i].pos == "VBD" for i in near if words[i].dependency in ("advcl", "parataxis", "ccomp"))
        while words[above].head != above:
            above = words[above].head
            tags = [words[index].pos for index in (*self.own.get(above, ()), above)]
            if tags[0] in ("VBD", "VBZ", "VBP", "MD"):
                return tags[0] == "VBD"
        return False


def _owner(phrase: VerbPhrase) -> int:
    """The verb in whose phrase the shared auxiliaries stand."""
    return phrase.verb if phrase.shares_auxiliaries_of is None else phrase.shares_auxiliaries_of
