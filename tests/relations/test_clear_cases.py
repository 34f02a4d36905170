from pathlib import Path

import pytest

from tempdesk.examples import read_marked_relations

CASES = list(read_marked_relations(Path(__file__).with_name("clear-cases.txt")))


@pytest.mark.parametrize("case", CASES, ids=[case.relation for case in CASES])
def test_the_shipped_model_knows_all_13_relations(analyser, case):
    assert analyser.relate(case.text, case.first, case.second).type is case.relation
