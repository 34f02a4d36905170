from pathlib import Path

import pytest

from tempdesk.analysis import EventClass, Form, Tense
from tempdesk.examples import read_marked_relations, read_marked_verbs
from tempdesk.paths import RESOURCES
from tempdesk.relations.algebra import allows

FOLDERS = RESOURCES / "examples", Path(__file__).parents[1] / "training" / "examples"


def test_marks_become_offsets_into_the_plain_text(tmp_path):
    path = tmp_path / "verbs.txt"
    lines = "# a news", "𠮷{到 present_perfect punctual}了，要{休息 modal process}。", "好。", "", "再见。"
    path.write_text("\n".join(lines), encoding="utf-8")
    first, second, third = read_marked_verbs(path)
    assert (first.zh, first.genre) == ("𠮷到了，要休息。", "news")
    assert [(verb.of(first.zh), verb.form, verb.event_class, verb.tense) for verb in first.verbs] == [
        ("到", Form.PRESENT_PERFECT, EventClass.PUNCTUAL, Tense.PAST),
        ("休息", Form.MODAL, EventClass.PROCESS, None),
    ]
    assert first.doc == second.doc != third.doc


@pytest.mark.parametrize(
    "path", [path for folder in FOLDERS for path in folder.glob("relations*.txt")], ids=lambda path: path.name
)
def test_no_written_relation_contradicts_its_event_classes(path):
    examples = list(read_marked_relations(path))
    assert examples
    assert [e.text for e in examples if not allows(e.relation, e.first_class, e.second_class)] == []
