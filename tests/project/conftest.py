import pytest

from tempdesk.project import scheduler, sources
from tempdesk.project.analyses import Analyses
from tempdesk.project.cache import Cache
from tempdesk.project.findings import Findings
from tempdesk.project.job import Job
from tempdesk.project.opening import Opener
from tempdesk.review import Selection
from tests.project.scripted import STORY, Loop, ScriptedAnalyser, inline_workers, write_pairs


class Desk:
    """A job with all that serves it, as one run of the program has them."""

    def __init__(self, folder):
        self.loop, self.job, self.cache = Loop(), Job(), Cache(folder / "cache")
        self.opener, self.analyses = Opener(self.job), Analyses(self.job, self.cache, self.loop.post)
        self.findings = Findings(self.job, self.analyses, Selection())
        self.scheduler = scheduler.Scheduler(self.analyses, self.cache, self.loop.post)
        self.scheduler.start(ScriptedAnalyser, "")

    def open(self, *paths, add=False, wait=True):
        assert not self.opener.open([sources.load(sources.Source.of(path)) for path in paths], add)
        return self.settle() if wait else self

    def settle(self):
        self.loop.until(lambda: self.analyses.done == len(self.job.segments))
        self.loop.drain()
        return self

    def close(self):
        self.scheduler.stop()
        self.opener.shut()
        self.cache.close()


@pytest.fixture
def scripted(monkeypatch):
    analyser = ScriptedAnalyser()
    monkeypatch.setattr(scheduler, "Worker", inline_workers(analyser))
    return analyser


@pytest.fixture
def start(user_folder):
    """Each call is a restart."""
    desks = []

    def started():
        if desks:
            desks.pop().close()
        desks.append(Desk(user_folder))
        return desks[-1]

    yield started
    for desk in desks:
        desk.close()


@pytest.fixture
def story(tmp_path):
    return write_pairs(tmp_path / "story.jsonl", STORY)


@pytest.fixture
def desk(scripted, start, story):
    return start().open(story)
