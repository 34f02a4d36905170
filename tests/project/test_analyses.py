import os
from functools import partial
from operator import attrgetter

import pytest

from tempdesk.analysis import Tense
from tempdesk.corrections import Corrections
from tempdesk.document import Span
from tempdesk.passages import split
from tempdesk.project import scheduler
from tempdesk.project.cache import Cache, Packed
from tempdesk.project.faults import describe
from tempdesk.project.job import Reread
from tempdesk.project.worker import Task
from tests.project.scripted import ScriptedAnalyser, write_pairs


@pytest.fixture
def long_text(tmp_path):
    return write_pairs(tmp_path / "long.jsonl", [(f"他走了{n}里。", f"He goes {n} miles.") for n in range(144)])


def test_reopening_analyses_nothing_and_waits_for_no_worker(desk, scripted, start, story):
    desk.job.submit("", desk.findings.edit([0], "He went."))
    desk.settle()
    scripted.analysed.clear()
    again = start()
    again.scheduler.stop()
    assert sorted(again.open(story).findings.open) == [1, 4]
    assert again.analyses.of(0).english.text == "He went."
    assert not scripted.analysed


def test_an_edit_is_rechecked_in_the_passages_that_hold_it(scripted, start, long_text):
    desk = start().open(long_text)
    desk.job.submit("", desk.findings.edit([47], "He went."))
    desk.settle()
    assert (len(scripted.analysed), [passage.own_segments[0].id for passage in scripted.rechecked]) == (3, ["1", "49"])
    desk.job.undo()
    assert desk.findings.of(47)
    assert len(scripted.rechecked) == 2


def test_passages_renewed_in_place_equal_those_of_a_fresh_split(scripted, start, long_text):
    desk = start().open(long_text)
    job = desk.job
    job.submit("", desk.findings.edit([46], "He went."), job.decide([95, 96], narration=Tense.PAST))
    job.submit("", job.decide([47], corrections=Corrections(words=(Span(0, 2),))))
    assert [desk.analyses.passage(row)[0] for row in (0, 48, 96)] == list(split(*job.to_analyse(job.documents[0])))
    desk.settle()
    assert scripted.analysed[-1].corrections or scripted.analysed[-1].narration


def test_a_new_text_start_date_or_independence_reaches_the_analyser(desk, scripted):
    desk.job.submit("", desk.job.decide([2], starts_text=True, date="2020"))
    desk.settle()
    assert [(len(p.segments), p.date) for p in scripted.analysed[1:]] == [(2, None), (3, "2020")]
    document = desk.job.documents[0]
    desk.job.submit("", Reread(document, document.loaded, True))
    desk.settle()
    assert [len(passage.segments) for passage in scripted.analysed[3:]] == [1] * 5


def test_rows_in_view_come_first_even_when_the_rest_is_stopped(scripted, start, long_text):
    desk = start()
    desk.scheduler.pause(True)
    desk.open(long_text, wait=False).scheduler.prefer([100])
    desk.loop.drain()
    assert [row for row in (0, 50, 100) if desk.analyses.of(row)] == [100]
    desk.scheduler.pause(False)
    desk.loop.drain()
    assert [row for row, _ in desk.analyses.stream()] == list(range(144))


def test_another_analyser_analyses_again_and_keeps_the_decisions(desk, scripted):
    desk.job.submit("", desk.findings.confirm([0]))
    scripted.signature = "another"
    desk.scheduler.start(ScriptedAnalyser, "")
    desk.loop.drain()
    assert len(scripted.analysed) == 2
    assert sorted(desk.findings.open) == [1, 4]


def test_a_crash_or_error_costs_only_its_own_passage_and_quotes_no_text(start, tmp_path):
    texts = ["他走了。", "秘密崩溃了。", "他来了。", "秘密错了。", "他睡了。"]
    desk, errors, answers = start(), [], []
    desk.scheduler.failed.connect(errors.append)
    desk.open(write_pairs(tmp_path / "a.jsonl", [(zh, "He goes.", {"doc": zh}) for zh in texts]))
    assert [row for row, _ in desk.analyses.stream()] == [0, 2, 4]
    assert len(errors) == 2
    assert "ValueError" in describe(errors[1])
    assert "秘密" not in describe(errors[1])
    desk.scheduler.ask(Task(attrgetter("signature"), answers.append, errors.append))
    desk.loop.until(lambda: answers)
    assert answers == ["scripted"]


def test_an_error_costs_no_other_passage_in_view(scripted, start, tmp_path):
    desk = start()
    desk.scheduler.prefer([0, 1, 2])
    desk.open(
        write_pairs(tmp_path / "a.jsonl", [(zh, "He goes.", {"doc": zh}) for zh in ("走了。", "错了。", "来了。")])
    )
    assert [row for row, _ in desk.analyses.stream()] == [0, 2]


def test_an_analyser_that_will_not_load_stops_the_analysis_until_it_is_resumed(desk, scripted):
    errors = []
    desk.scheduler.broken.connect(errors.append)
    del scripted.signature
    desk.scheduler.start(ScriptedAnalyser, "new")
    desk.loop.drain()
    assert (len(errors), desk.scheduler.paused, desk.analyses.done) == (1, True, 0)
    scripted.signature = "mended"
    desk.scheduler.pause(False)
    assert desk.settle().analyses.is_current(0)


def test_the_cache_stays_near_its_limit_and_keeps_the_newest(tmp_path):
    cache = Cache(tmp_path / "cache", most_bytes=200_000)
    for key in range(100):
        cache.put([(bytes([key]), Packed(b"", os.urandom(10_000)))])
    assert cache.analyses(bytes([99]))
    assert not cache.analyses(bytes([0]))
    cache.close()
    assert (tmp_path / "cache").stat().st_size < 300_000


def test_a_damaged_cache_costs_only_a_new_analysis(scripted, start, story, user_folder):
    (user_folder / "cache").write_bytes(b"rubbish" * 1000)
    assert start().open(story).findings.count() == 4


def test_a_result_that_left_the_cache_is_analysed_again(desk):
    desk.cache._run("DELETE FROM passages")
    assert desk.analyses.of(0) is None
    assert desk.settle().analyses.of(0).id == "1"


@pytest.mark.parametrize(("idle_seconds", "at_work"), [(60, 1), (0, 2)])
def test_a_long_job_has_two_workers_and_the_front_one_joins_in_only_when_idle(
    scripted, start, tmp_path, monkeypatch, idle_seconds, at_work
):
    workers, busy = [], set()

    class Watched(scheduler.Worker):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            workers.append(self)

        def run(self, task):
            if isinstance(task.call, partial):
                busy.add(self)
            super().run(task)

    monkeypatch.setattr(scheduler, "Worker", Watched)
    monkeypatch.setattr(scheduler, "IDLE_SECONDS", idle_seconds)
    start().open(write_pairs(tmp_path / "long.jsonl", [(f"他走了{n}里。", "He left.") for n in range(900)]))
    assert (len(workers), len(busy), workers[1]._stopped) == (2, at_work, True)
