import re
from pathlib import Path

import pytest

from tempdesk import api


def test_a_finding_can_be_applied_to_its_file(tmp_path):
    source, out = tmp_path / "a.tsv", tmp_path / "b.tsv"
    source.write_bytes("他昨天买了一辆车。\tHe buys a car yesterday.\r\n".encode())
    (record,) = api.Desk().analyze_file(source)
    edits = [{**f, "id": record["id"], "original": record["en"][f["start"] : f["end"]]} for f in record["findings"]]
    api.apply(source, edits, out)
    assert out.read_bytes() == source.read_bytes().replace(b"buys", b"bought")


def test_chinese_alone_has_verbs_and_no_risk():
    record = api.Desk().analyze("我们明天将出发。")
    assert ([verb["tense"] for verb in record["verbs"]], record["risk"]) == (["future"], 0)


def test_a_missing_file_is_an_input_error(tmp_path):
    with pytest.raises(api.InputError, match="absent"):
        api.Desk().analyze_file(tmp_path / "absent.tmx")


def test_the_manuals_example_runs():
    manual = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    exec(example, {})
