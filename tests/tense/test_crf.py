import numpy as np
import pytest
from msgspec.structs import replace

from tempdesk import tense
from tempdesk.analysis import Form, Tense
from tempdesk.document import Segment
from tempdesk.errors import TempDeskError
from tempdesk.examples import LabelledVerb, VerbExample
from tempdesk.passages import Passage
from tempdesk.pipeline.given import labelled_passages
from tempdesk.tense.context import sites
from tempdesk.tense.features import item
from tempdesk.tense.training import best_temperature

FRAMES = {Tense.PAST: "他昨天{}了三次。", Tense.PRESENT: "他现在常常{}。", Tense.FUTURE: "他明天将{}。"}


def example(frame, verb, label):
    start = frame.index("{")
    return VerbExample(frame + verb, frame.format(verb), (LabelledVerb(start, start + len(verb), tense=label),))


def passages(analyser, verbs):
    examples = [example(frame, verb, label) for verb in verbs for label, frame in FRAMES.items()]
    return list(labelled_passages(examples, analyser.read_chinese))


def predicted(model, passage):
    rows = zip(model.predict(passage.chinese), passage.tenses, strict=True)
    return [list(Tense)[row.argmax()] for row, label in rows if label]


def read(analyser, *texts):
    return analyser.read_chinese(Passage(tuple(Segment(str(i), text) for i, text in enumerate(texts))))[0]


def test_the_papers_features_describe_a_verb(analyser):
    chinese = read(analyser, "老人开口说：“我去年去过西藏。”")
    (site,) = (site for site in sites(chinese) if site.event.of(site.chinese.text) == "去")
    assert len(tense.PAPER_FEATURES) == 11
    assert item(site, tense.PAPER_FEATURES).keys() >= {"temporal_phrase", "quoted", "guo", "verb_pos=VV", "next_pos=AS"}
    assert not item(site, tense.PAPER_FEATURES).keys() & {"le", "zhe", "headline"}


@pytest.mark.parametrize("features", [tense.LEXICAL_FEATURES, tense.DEFAULT_FEATURES])
def test_a_trained_model_generalises_and_survives_saving(analyser, features):
    data, settings = passages(analyser, ["跑步", "唱歌", "休息"]), tense.TenseSettings(features, l2=0.1)
    model = tense.train(data, settings)
    loaded = tense.TenseModel.from_bytes(model.to_bytes())
    assert [predicted(loaded, passage) for passage in passages(analyser, ["游泳"])] == [[label] for label in FRAMES]
    assert tense.train(data, settings).to_bytes() == model.to_bytes()


def test_training_on_top_learns_a_correction_and_keeps_the_rest(analyser):
    base = tense.train(
        passages(analyser, ["跑步", "唱歌", "休息"]), tense.TenseSettings(tense.LEXICAL_FEATURES, l2=0.1)
    )
    (corrected,) = labelled_passages([example("船周五{}。", "启航", Tense.FUTURE)], analyser.read_chinese)
    model = tense.train([corrected], base=base)
    assert predicted(model, corrected) == [Tense.FUTURE]
    assert [predicted(model, passage) for passage in passages(analyser, ["游泳"])] == [[label] for label in FRAMES]
    assert model.seen > base.seen


def test_a_tense_that_training_never_saw_gets_no_probability(analyser):
    past, present, future = passages(analyser, ["跑步"])
    probabilities = tense.train([past, present]).predict(future.chinese)
    assert probabilities.sum(axis=1) == pytest.approx(1)
    assert probabilities[:, 2].max() < 1e-6


def test_data_without_tenses_is_refused(analyser):
    with pytest.raises(TempDeskError, match="no verb"):
        tense.train([replace(p, tenses=(None,) * len(p.tenses)) for p in passages(analyser, ["跑步"])])


def test_progress_can_stop_the_training(analyser):
    def stop(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        tense.train(passages(analyser, ["跑步"]), progress=stop)


def test_overconfidence_is_cooled_to_the_true_rate():
    # Odds of 81 to 1 that come true 9 times to 1 need their square root.
    probabilities = np.tile([81 / 82, 1 / 82, 0], (10, 1))
    assert best_temperature(probabilities, [Tense.PAST] * 9 + [Tense.PRESENT]) == pytest.approx(2)


def test_sentence_chains_end_at_each_stop(analyser):
    verbs = list(sites(read(analyser, "他到了，我走了。天黑了。", "雨停了。")))
    lengths = {s: [len(chain) for chain in tense.TenseSettings(sequencing=s).chains(verbs)] for s in tense.Sequencing}
    assert lengths == {tense.Sequencing.SENTENCE: [2, 1, 1], tense.Sequencing.PARAGRAPH: [4]}


def test_the_form_agrees_with_the_tense_unless_the_user_chose_it(analyser):
    (event,) = read(analyser, "他走了。")[0].events
    shares = {Form.SIMPLE_PAST: 0.6, Form.SIMPLE_FUTURE: 0.3, Form.NON_FINITE: 0.1}
    event = replace(event, form_probabilities=tuple(shares.get(form, 0.0) for form in Form))
    assert tense.suggest(event, [0.3, 0.1, 0.6]) == (Tense.FUTURE, (0.3, 0.1, 0.6), Form.SIMPLE_FUTURE)
    assert tense.suggest(event, [0.3, 0.1, 0.6], Form.PAST_PERFECT) == (Tense.PAST, (1, 0, 0), Form.PAST_PERFECT)
    assert tense.suggest(event, [0.3, 0.1, 0.6], Form.MODAL) == (Tense.FUTURE, (0.3, 0.1, 0.6), Form.MODAL)
