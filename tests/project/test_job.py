import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tempdesk import formats
from tempdesk.analysis import RelationType, Tense, VerbRef
from tempdesk.corrections import Corrections, LinkCorrection, RelationCorrection
from tempdesk.document import Span
from tempdesk.errors import InputError
from tempdesk.project import saving, sources
from tempdesk.project.job import Reread
from tempdesk.project.opening import unpack
from tempdesk.project.realigning import Realignment
from tempdesk.project.report import report_rows
from tempdesk.project.revision import Revision
from tests.project.scripted import STORY, write_pairs

FIXED = "He went to school yesterday."


def fix(desk, row):
    desk.job.submit("Fix", desk.findings.rewrite([(row, desk.findings.of(row)[0].rewrites[0])]))


def test_undo_and_redo_reach_across_every_kind_of_change(desk):
    job, document = desk.job, desk.job.documents[0]

    def state():
        return list(job.segments), [job.decisions(row) for row in range(5)], document.independent

    states = [state()]
    for change in (
        lambda: desk.findings.edit([0], FIXED),
        lambda: desk.findings.dismiss([(1, desk.findings.of(1)[0])]),
        lambda: job.decide([2], comment="ask"),
        lambda: desk.findings.confirm([1, 3]),
        lambda: job.decide([2], starts_text=True, date="2020", narration=Tense.PAST),
        lambda: job.decide([3], corrections=Corrections(words=(Span(0, 2),))),
        lambda: Reread(document, document.loaded, True),
    ):
        job.submit("Step", change())
        assert state() != states[-1]
        states.append(state())
    for expected in reversed(states[:-1]):
        job.undo()
        assert state() == expected
    for expected in states[1:]:
        job.redo()
        assert state() == expected


def test_a_change_that_changes_nothing_is_no_step(desk):
    desk.job.submit("Comment", desk.job.decide([0], comment=""))
    assert not desk.job.done


def test_a_locked_segment_takes_no_edit(scripted, start, tmp_path):
    path = tmp_path / "locked.xlf"
    unit = '<trans-unit id="1" translate="no"><source>他走了。</source><target>He goes.</target></trans-unit>'
    path.write_text(
        f'<xliff version="1.2"><file source-language="zh" target-language="en"><body>{unit}</body></file></xliff>',
        "utf-8",
    )
    desk = start().open(path)
    with pytest.raises(InputError, match="locked"):
        fix(desk, 0)
    assert desk.job.segments[0].en == "He goes."


def test_the_other_findings_of_a_row_stay_usable_until_the_recheck(desk):
    fix(desk, 1)
    fix(desk, 1)
    assert desk.job.segments[1].en == "It was cold, and he went fast."
    assert not desk.settle().findings.of(1)


def test_a_dismissal_outlasts_an_edit_elsewhere_in_the_segment(desk):
    desk.job.submit("Dismiss", desk.findings.dismiss([(1, desk.findings.of(1)[1])]))
    desk.job.submit("Edit", desk.findings.edit([1], "That morning it is cold, and he goes fast."))
    assert [finding.of(desk.job.segments[1].en) for finding in desk.settle().findings.of(1)] == ["is"]


def test_a_corrected_link_moves_with_its_words(desk):
    link = LinkCorrection(3, 4, Span(3, 7))
    desk.job.submit("Link", desk.job.decide([0], corrections=Corrections(links=(link,))))
    desk.job.submit("Edit", desk.findings.edit([0], "No bus came. He walked to school yesterday."))
    assert desk.job.decisions(0).corrections.links[0].english.of(desk.job.segments[0].en) == "walked"


@given(
    st.lists(st.sampled_from(["he", "goes", "went", "𠮷", ","]), max_size=6),
    st.lists(st.sampled_from(["he", "a", "went"]), max_size=6),
)
def test_a_span_that_no_edit_touches_keeps_its_text(before, after):
    old, new = " ".join(before), " ".join(after)
    revision = Revision(old, new)
    assert [span.of(new) for span in revision.new_spans] == [edit.replacement for edit in revision.edits]
    for span in (Span(start, start + 1) for start in range(len(old))):
        assert revision.touches(span) or revision.moved(span).of(new) == span.of(old)


KILLED = """
import sys, time, pathlib
from tempdesk.project import job, opening, sources
work = job.Job()
opening.Opener(work).open([sources.load(sources.Source.of(pathlib.Path(sys.argv[1])))])
work.submit("", work.decide([2], comment="kept"))
print("stored", flush=True)
time.sleep(60)
"""


def test_a_second_instance_is_refused_and_a_killed_one_loses_nothing(scripted, start, story, tmp_path):
    desk = start()
    with subprocess.Popen([sys.executable, "-c", KILLED, str(story)], stdout=subprocess.PIPE) as other:
        try:
            assert other.stdout.readline().strip() == b"stored"
            (refusal,) = desk.opener.open([sources.load(sources.Source.of(story))])
            assert "another TempDesk window" in str(refusal)
            desk.open(write_pairs(tmp_path / "other.jsonl", STORY))
        finally:
            other.kill()
    assert desk.open(story).job.decisions(2).comment == "kept"


def test_a_full_disk_changes_nothing_and_says_so(desk):
    desk.job.store._database.execute("PRAGMA max_page_count = 1")
    with pytest.raises(InputError, match="disk is full"):
        desk.job.submit("Comment", desk.job.decide([0], comment="long " * 9000))
    assert not desk.job.decisions(0).comment
    assert not desk.job.done


def test_decisions_follow_their_segments_into_a_new_version(desk, start, story):
    relation = RelationCorrection(VerbRef(0, 1, "3"), VerbRef(4, 5, "4"), RelationType.BEFORE)
    fix(desk, 4)
    desk.job.submit("", desk.job.decide([3], comment="ask", corrections=Corrections(relations=(relation,))))
    write_pairs(story, [("新的开头。", "A new opening."), *STORY])
    job = start().open(story).job
    assert [segment.en for segment in job.segments[1::4]] == [STORY[0][1], FIXED]
    assert job.decisions(4).comment == "ask"
    (moved,) = job.decisions(4).corrections.relations
    assert (moved.first.id, moved.second.id) == ("4", "5")


def test_the_files_new_english_wins_and_the_users_stays_on_view(desk, story):
    fix(desk, 0)
    desk.job.submit("", desk.findings.edit([3], "They entered."), desk.job.decide([2], confirmed=True))
    write_pairs(story, [(STORY[0][0], FIXED), STORY[1], (STORY[2][0], "She waited."), (STORY[3][0], "In they went.")])
    job = desk.open(story, add=True).job
    assert (job.decisions(0).english, len(job.decisions(0).rulings)) == (None, 1)
    assert not job.decisions(2).confirmed
    assert (job.segments[3].en, job.decisions(3).superseded) == ("In they went.", "They entered.")


def test_decisions_on_a_removed_repeat_wait_for_it_and_touch_no_other(desk, story):
    fix(desk, 4)
    write_pairs(story, STORY[:4])
    assert not desk.open(story).job.decided
    write_pairs(story, STORY)
    assert desk.open(story).job.segments[4].en == FIXED


def test_a_version_under_another_name_inherits_the_decisions(desk, tmp_path):
    fix(desk, 0)
    newer = sources.load(sources.Source.of(write_pairs(tmp_path / "v2.jsonl", STORY[:2])))
    desk.opener.open_version(desk.job.documents[0], newer)
    assert [segment.en for segment in desk.job.segments] == [FIXED, STORY[1][1]]


def test_a_file_keeps_its_decisions_in_any_job_and_adding_keeps_the_history(desk, story, tmp_path):
    other = write_pairs(tmp_path / "other.jsonl", STORY[2:])
    fix(desk, 0)
    assert desk.open(other, add=True).findings.repeats(0) == [4, 7]
    assert desk.job.done
    assert desk.open(other, story).job.segments[3].en == FIXED


def test_export_changes_only_the_edits_and_spares_a_changed_original(desk, story, tmp_path):
    fix(desk, 0)
    document, out = desk.job.documents[0], tmp_path / "out.jsonl"
    saving.export(desk.job, document, out)()
    assert out.read_bytes() == story.read_bytes().replace(b"goes", b"went", 1)
    write_pairs(story, STORY[:2])
    with pytest.raises(InputError, match="changed on disk"):
        saving.export(desk.job, document, story, overwrite=True)()
    assert len(formats.read(story).segments) == 2


def open_project(desk, path):
    desk.opener.open_project(path, [sources.load(source) for source in unpack(path)])
    return desk.settle()


def test_a_project_is_one_file_that_a_colleague_can_work_in(desk, start, story, tmp_path, monkeypatch):
    fix(desk, 0)
    project = tmp_path / "job.tempdesk"
    saving.save_project(desk.job, project)()
    assert str(tmp_path).encode() not in project.read_bytes()
    story.unlink()
    monkeypatch.setenv("TEMPDESK_HOME", str(tmp_path / "colleague"))
    colleague = open_project(start(), project)
    assert colleague.job.segments[0].en == FIXED
    colleague.job.submit("", colleague.job.decide([1], comment="mine"))
    returned = shutil.copy(project, tmp_path / "returned.tempdesk")
    assert open_project(start(), returned).job.decisions(1).comment == "mine"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ("PRAGMA user_version = 99", "format 99"),
        ("PRAGMA application_id = 7", "no TempDesk project"),
        ("UPDATE entries SET entry = '{'", "damaged"),
        ("DROP TABLE files", "damaged"),
    ],
)
def test_a_damaged_foreign_or_newer_project_is_refused_and_the_job_stays(desk, tmp_path, damage, message):
    fix(desk, 0)
    project = tmp_path / "job.tempdesk"
    saving.save_project(desk.job, project)()
    with closing(sqlite3.connect(project, isolation_level=None)) as database:
        database.execute(damage)
    with pytest.raises(InputError, match=message):
        open_project(desk, project)
    assert (desk.job.segments[0].en, desk.opener.project_file) == (FIXED, None)


def test_edits_and_comments_survive_merge_split_and_undo(scripted, start, tmp_path):
    chinese, english = tmp_path / "a.txt", tmp_path / "b.txt"
    chinese.write_text("他走了。天很冷。", "utf-8")
    english.write_text("He goes. It is cold.", "utf-8")
    links = formats.Link(Span(0, 4), Span(0, 8)), formats.Link(Span(4, 8), Span(9, 20))
    alignment = formats.Alignment(links, formats.Alignment.checksum_of("他走了。天很冷。", "He goes. It is cold."))
    desk = start()
    desk.opener.open(
        [sources.load(sources.Source(str(chinese), formats.ReadOptions(str(english), alignment=alignment)))]
    )
    job = desk.settle().job
    fix(desk, 1)
    job.submit("", job.decide([1], comment="ask"))

    def realign(*cut):
        realignment = Realignment(job, 0, cut or None)
        job.submit("", *realignment.changes(realignment.load()))
        return [segment.en for segment in job.segments]

    assert (realign(), job.decisions(0).comment) == (["He goes. It was cold."], "ask")
    assert realign(4, 8) == ["He goes.", "It was cold."]
    job.undo()
    job.undo()
    assert [(s.en, job.decisions(row).comment) for row, s in enumerate(job.segments)] == [
        ("He goes.", ""),
        ("It was cold.", "ask"),
    ]


def test_the_report_has_each_finding_with_its_decision(desk):
    fix(desk, 0)
    desk.job.submit("", desk.findings.dismiss([(1, desk.findings.of(1)[0])]), desk.job.decide([2], comment="ask"))
    rows = report_rows(desk.job, desk.settle().findings)
    assert [(row.id, row.target_parts[1], row.fix, row.outcome, row.comment) for row in rows] == [
        ("1", "goes", "went", "Fixed", ""),
        ("2", "goes", "went", "Open", ""),
        ("2", "is", "", "Dismissed", ""),
        ("3", "", "", "", "ask"),
        ("5", "goes", "went", "Open", ""),
    ]


TWICE = "He goes out, and she goes home."


def open_words(desk):
    """Each open finding of the first row, with the word before it."""
    return [" ".join(desk.job.segments[0].en[: each.end].split()[-2:]) for each in desk.settle().findings.of(0)]


def reported(desk):
    return [(row.target_parts[0], row.fix, row.outcome) for row in report_rows(desk.job, desk.settle().findings)]


@pytest.fixture
def twice(scripted, start, tmp_path):
    return start().open(write_pairs(tmp_path / "twice.jsonl", [("他出去了，她回家了。", TWICE)]))


@pytest.mark.parametrize("on_disk", [False, True])
@pytest.mark.parametrize(
    ("dismissed", "english", "left"),
    [
        (1, "He went out, and she goes home.", []),
        (0, "He went out, and she goes home.", ["she goes"]),
        (0, "Time goes by. He goes out, and she goes home.", ["Time goes", "she goes"]),
    ],
)
def test_a_dismissal_stays_on_its_own_words_where_they_stand_twice(twice, dismissed, english, left, on_disk):
    twice.job.submit("", twice.findings.dismiss([(0, twice.findings.of(0)[dismissed])]))
    if on_disk:
        twice.open(write_pairs(twice.job.documents[0].original.paths[0], [(twice.job.segments[0].zh, english)]))
    else:
        twice.job.submit("", twice.findings.edit([0], english))
    assert open_words(twice) == left


def test_the_report_says_what_the_english_now_has_and_where(twice):
    fix(twice, 0)
    fix(twice, 0)
    assert reported(twice) == [("He ", "went", "Fixed"), ("He goes out, and she ", "went", "Fixed")]
    twice.job.submit("", twice.findings.edit([0], "He had gone out, and she went home."))
    assert [fix for _, fix, _ in reported(twice)] == ["had gone", "went"]
    twice.job.submit("", twice.findings.edit([0], english := "He goes out, and she went to bed."))
    assert [row[1:] for row in reported(twice)] == [("went", "Open"), ("went", "Fixed"), (english, "Edited")]


def test_files_of_one_name_are_told_apart(scripted, start, tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
    desk = start().open(*(write_pairs(tmp_path / name / "x.jsonl", STORY[:1]) for name in "ab"))
    assert [row.file for row in report_rows(desk.job, desk.findings)] == ["a/x.jsonl", "b/x.jsonl"]
    assert desk.job.title(1) == "b/x.jsonl"


def test_a_version_that_has_decisions_of_its_own_inherits_the_others(desk, story, tmp_path):
    newer = write_pairs(tmp_path / "v2.jsonl", STORY)
    desk.open(newer).job.submit("", desk.job.decide([2], comment="new"))
    desk.open(story).job.submit("", desk.job.decide([2, 3], comment="old"))
    desk.opener.open_version(desk.job.documents[0], sources.load(sources.Source.of(newer)))
    assert [desk.job.decisions(row).comment for row in (2, 3)] == ["new", "old"]
