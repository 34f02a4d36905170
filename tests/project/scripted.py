"""Stand-ins that let a job's machinery be tested apart from the models."""

import json
import os
import re
import time
from queue import Empty, SimpleQueue

from msgspec.structs import replace

from tempdesk.analysis import Chinese, English, Finding, Form, Rewrite, SegmentAnalysis
from tempdesk.review import CHECKS

FIXES = {"goes": ("went", "has gone"), "is": ("was", "has been")}
CHECK_OF = dict(zip(FIXES, CHECKS, strict=False))
CONFIDENCE = 0.999


class ScriptedAnalyser:
    """Finds fault with every "goes" and "is". 崩 ends its process, and 错 raises an error that quotes the text."""

    def __init__(self, base=None, signature="scripted"):
        self.base, self.signature = base, signature
        self.analysed, self.rechecked = [], []

    def __getattr__(self, name):
        return getattr(self.base, name)

    def analyse_passage(self, passage):
        for segment in passage.own_segments:
            if "崩" in segment.zh:
                os._exit(1)
            if "错" in segment.zh:
                raise ValueError(segment.zh)
        self.analysed.append(passage)
        return self._review(passage, self.base.analyse_passage(passage) if self.base else None)

    def recheck(self, passage, previous):
        self.rechecked.append(passage)
        return self._review(passage, self.base.recheck(passage, previous) if self.base else None)

    def _review(self, passage, analyses):
        analyses = analyses or [
            SegmentAnalysis(s.id, Chinese(s.zh, (), (), (), (), ()), English(s.en), (), ()) for s in passage.segments
        ]
        return [
            replace(a, suspects=_suspects(a.english.text), risk=min(len(a.english.text) / 100, 0.9)) for a in analyses
        ]


def _suspects(english):
    forms = Form.SIMPLE_PAST, Form.PRESENT_PERFECT
    return tuple(
        Finding(
            *match.span(),
            CHECK_OF[match[0]],
            CONFIDENCE,
            "{0} should be past",
            (match[0],),
            tuple(Rewrite(*match.span(), fix, form) for fix, form in zip(FIXES[match[0]], forms, strict=True)),
        )
        for match in re.finditer(r"\b(goes|is)\b", english)
    )


def inline_workers(analyser):
    """A replacement for `Worker` that runs on the event loop, with this analyser."""

    class InlineWorker:
        def __init__(self, make_analyser, post, background=False):
            self.unfinished, self._post, self._stopped = 0, post, False

        def run(self, task):
            self.unfinished += 1
            self._post(lambda: self._run(task))

        def stop(self):
            self._stopped = True

        def _run(self, task):
            if not self._stopped:
                try:
                    receiver, value = task.done, task.call(analyser)
                except Exception as error:
                    receiver, value = task.failed, error
                self.unfinished -= 1
                receiver(value)

    return InlineWorker


class Loop:
    """An event loop without Qt."""

    def __init__(self):
        self._queue = SimpleQueue()
        self.post = self._queue.put

    def until(self, condition):
        deadline = time.monotonic() + 90
        while not condition():
            assert time.monotonic() < deadline
            try:
                self._queue.get(timeout=0.2)()
            except Empty:
                continue

    def drain(self):
        self.until(self._queue.empty)


def write_pairs(path, pairs):
    """Each is the Chinese, the English and, if wanted, a dict of other keys."""
    rows = ({"zh": zh, "en": en, **(rest[0] if rest else {})} for zh, en, *rest in pairs)
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
    return path


STORY = [
    ("他昨天去了学校。", "He goes to school yesterday."),
    ("天很冷，他走得很快。", "It is cold, and he goes fast."),
    ("老师在门口等他。", "The teacher waited for him at the gate of the old school."),
    ("他们一起进了教室。", "They went in."),
    ("他昨天去了学校。", "He goes to school yesterday."),
]
