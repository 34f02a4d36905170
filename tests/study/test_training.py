import numpy as np
import pytest

from tempdesk import modelfile, tense
from tempdesk.analysis import Category, Form, RelationType, Role, VerbRef
from tempdesk.corrections import Corrections, RelationCorrection, VerbCorrection
from tempdesk.document import Segment
from tempdesk.errors import InputError, TempDeskError
from tempdesk.examples import fingerprint
from tempdesk.modelset import PAPERS, Models
from tempdesk.passages import Passage
from tempdesk.relations.counts import Grouping
from tempdesk.relations.fitting import Settings
from tempdesk.relations.observation import Observation, Sighting
from tempdesk.study import library
from tempdesk.study.requests import Sources, Stage, Task, Training

BUILT_IN = Sources(built_in=True)


def train(runner, *arguments, **options):
    return runner.train(Training(*arguments, **options), lambda _: None)


def loaded(outcome):
    return Models.load(library.save("new", outcome.parts))


def corrected_pair(text, first, second, relation):
    verbs = (VerbRef(text.index(verb), text.index(verb) + len(verb), "1") for verb in (first, second))
    return Passage((Segment("1", text),), corrections=(Corrections(relations=(RelationCorrection(*verbs, relation),)),))


@pytest.mark.parametrize("task", Task)
def test_a_model_learns_and_is_compared_on_what_neither_model_saw(runner, task):
    reported = []
    outcome = runner.train(Training(task, BUILT_IN), reported.append)
    comparison, new = outcome.comparison, loaded(outcome)
    seen = getattr(new, task).seen | getattr(Models.shipped(), task).seen
    assert len(comparison.cases) > 100 and not seen & {fingerprint(case.text) for case in comparison.cases}
    commonest = max(scores.support for scores in comparison.new.classes.values()) / len(comparison.cases)
    assert comparison.new.accuracy.value > commonest + 0.1
    assert (Stage.ANNEALING if task is Task.RELATIONS else Stage.TRAINING) in {progress.stage for progress in reported}
    assert train(runner, task, BUILT_IN).parts == outcome.parts


def test_the_papers_settings_give_the_papers_models_and_keep_the_other_model(runner):
    settings = Settings(Grouping.GFG, weighted=False, with_encoder=False)
    models = loaded(train(runner, Task.RELATIONS, BUILT_IN, PAPERS, relations=settings))
    assert (models.relations.name, models.relations.weights) == ("GFG", (1, 1, 1, 0))
    assert models.tense.settings.features == tense.PAPER_FEATURES


@pytest.mark.parametrize("built_in", [False, True])
def test_twenty_corrections_teach_the_shipped_model_without_replacing_it(runner, built_in):
    people, things = ["他", "她", "老王", "小李", "姐姐"], ["作业", "报告", "日记", "信"]
    texts = [f"{person}写完{thing}，随即休息。" for person in people for thing in things]
    corrected = tuple(corrected_pair(text, "写", "休息", RelationType.OVERLAPS) for text in texts)
    outcome = train(runner, Task.RELATIONS, Sources(built_in, corrected=corrected), on_top=True)
    assert built_in or (outcome.trained_on, outcome.compared_on_built_in) == (20, True)
    assert outcome.comparison.gain.value > -0.05
    cues = (
        Sighting("完", Category.TREND_VERB, Role.TENSE_ASPECT, 2),
        Sighting("随即", Category.ADVERB, Role.CONNECTIVE, 3),
    )
    no_opinion = 1 / (1 + np.exp(-Models.shipped().relations.counts.prior_log_odds))  # the encoder repeats the prior
    like_them = Observation(cues, np.full(4, 0.25), np.full(4, 0.25), no_opinion)
    answers = [models.relations.classify([like_them]) for models in (Models.shipped(), loaded(outcome))]
    assert answers[0] != answers[1] == [RelationType.OVERLAPS]


def test_one_correction_is_enough_to_train_on(runner):
    verb = Corrections(verbs=(VerbCorrection(1, 2, form=Form.SIMPLE_FUTURE),))
    pair = corrected_pair("雨停了，我们走。", "停", "走", RelationType.BEFORE)
    sources = Sources(corrected=(Passage((Segment("1", "他来。"),), corrections=(verb,)), pair))
    for task in Task:
        outcome = train(runner, task, sources)
        assert (outcome.trained_on, len(getattr(loaded(outcome), task).seen)) == (1, 1)


def test_no_examples(runner):
    with pytest.raises(TempDeskError, match="nothing to train on"):
        train(runner, Task.TENSE, Sources())


def test_saving_never_replaces_another_model_and_any_name_will_do(user_folder):
    names = [library.save("a/b: c?", {"tense": part}).name for part in (b"1", b"2", b"1")]
    assert names == ["a_b_ c_.tdmodel", "a_b_ c_ 2.tdmodel", "a_b_ c_.tdmodel"]
    assert [library.save(name, {}).stem for name in ("CON", " .. ")] == ["_CON", "model"]
    assert {path.parent for path in library.saved()} == {user_folder / "models"}


def test_a_model_that_cannot_be_used_is_not_added(tmp_path):
    modelfile.write(tmp_path / "odd.tdmodel", {"relations": b"{}"})
    with pytest.raises(InputError, match="cannot be used"):
        library.add(tmp_path / "odd.tdmodel")
    assert library.saved() == []
