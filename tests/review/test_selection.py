import subprocess
import sys
from types import SimpleNamespace

from tempdesk.analysis import Finding, Form, Rewrite, Tense
from tempdesk.review import CHECKS, Selection, Sensitivity, caveat, slipped_passages
from tempdesk.review.calibration import shipped_calibration


def finding(start=0, check="narration", confidence=0.99, form=Form.SIMPLE_PAST):
    return Finding(start, start + 2, check, confidence, "", (), (Rewrite(start, start + 2, "x", form),))


def test_a_phrase_gets_the_surest_check_that_is_on():
    first, second, later = finding(check="past-time"), finding(confidence=0.9), finding(start=5)
    reviewed = SimpleNamespace(suspects=(later, second, first))
    assert Selection().findings(reviewed) == [first, later]
    assert Selection(disabled=frozenset({"past-time"})).findings(reviewed) == [second, later]
    assert Selection(disabled=frozenset(CHECKS)).findings(reviewed) == []


def test_a_higher_sensitivity_trades_precision_for_recall():
    reviewed = SimpleNamespace(
        suspects=[finding(3 * n, confidence=each.setting.threshold) for n, each in enumerate(Sensitivity)]
    )
    assert [len(Selection(each).findings(reviewed)) for each in Sensitivity] == [1, 2, 3]
    cautious, balanced, thorough = (each.setting for each in Sensitivity)
    assert cautious.recall < balanced.recall < thorough.recall
    assert cautious.precision > balanced.precision > max(thorough.precision, 0.5)


def test_the_caveat_states_the_measured_share():
    assert f"({Sensitivity.BALANCED.setting.nonfiction_recall:.0%} outside fiction)" in str(caveat())
    assert f"about {Sensitivity.THOROUGH.setting.recall:.0%} of the tense errors" in str(caveat(Sensitivity.THOROUGH))


def test_the_combiner_stays_small():
    assert 0 < len(shipped_calibration().weights) <= 30


def test_a_slipped_passage_is_a_run_of_findings_that_restore_one_tense():
    future = finding(form=Form.SIMPLE_FUTURE)
    findings = {1: [finding()], 3: [finding(form=Form.PAST_FUTURE)], 4: [future], 5: [future], 20: [future]}
    slips = slipped_passages(findings)
    assert [(slip.tense, slip.rows) for slip in slips] == [(Tense.PAST, range(1, 4)), (Tense.FUTURE, range(4, 6))]
    assert [slip.tense for slip in slipped_passages(findings, text_starts={2})] == [Tense.FUTURE]


def test_the_package_loads_no_model_library():
    code = "import sys, tempdesk.review; sys.exit(bool({'numpy', 'jieba', 'onnxruntime'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
