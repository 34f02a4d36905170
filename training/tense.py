"""Fits the tense CRFs. The default one learns only from text that the encoder did not train on."""

from collections.abc import Sequence
from pathlib import Path

from tempdesk import modelset, tense
from tempdesk.chinese.lexicon import Lexicon
from tempdesk.examples import VerbExample
from tempdesk.modelfile import SUFFIX
from tempdesk.pipeline.chinese import ChineseStage
from tempdesk.pipeline.given import labelled_passages
from training import sources
from training.held_out import is_held_out
from training.relations import PAPER_MODEL

PROJECTED_SOURCES = {"pdc-sample", "pdc-test", "ntrex", "flores200", "storybooks", "chinadaily"}
PAPER = tense.TenseSettings(tense.PAPER_FEATURES, tense.Sequencing.SENTENCE, l2=1.0)


def held_out_passages(data: Path, work: Path) -> list[tense.LabelledPassage]:
    def held_out(examples: Sequence[VerbExample]) -> list[VerbExample]:
        return [example for example in examples if is_held_out(example.doc)]

    read = ChineseStage(Lexicon.built_in()).read
    labelled = held_out([*sources.labelled_verbs(data), *sources.own_verbs()])
    projected = [example for example in held_out(sources.projected_verbs(work)) if example.genre in PROJECTED_SOURCES]
    return [*labelled_passages(labelled, read), *labelled_passages(projected, read, trust_spans=False)]


def build(data: Path, work: Path, models: Path) -> None:
    """Also joins the paper's CRF with the paper's relation model, which `training.relations` left in `work`."""
    passages = held_out_passages(data, work)
    modelset.save(models / f"{modelset.TENSE}{SUFFIX}", tense=tense.train(passages))
    relations = modelset.Models.load(work / PAPER_MODEL).relations
    modelset.save(models / modelset.PAPERS.name, tense.train(passages, PAPER), relations)
