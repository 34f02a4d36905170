"""The workbench's part of the self-test. The sample is open and analysed."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from tempdesk.analysis import Form
from tempdesk.gui.actions import Command
from tempdesk.gui.window import MainWindow, SelfTestStep
from tempdesk.gui.workbench.correcting.corrector import Located
from tempdesk.gui.workbench.images import save_figure
from tempdesk.paths import user_folder

if TYPE_CHECKING:
    from tempdesk.gui.workbench.tools import Workbench

Conditions = Iterator[Callable[[], object]]


def steps(bench: "Workbench") -> list[SelfTestStep]:
    def draw_the_timeline(window: MainWindow) -> Conditions:
        window.session.go_to(1)
        window.show_panel(bench.timeline)
        yield lambda: bench.timeline.panel and bench.timeline.panel.view.diagram
        yield lambda: all(map(any, bench.strip.tenses(range(len(window.session.job.segments)))))
        figure = bench.timeline.panel and bench.timeline.panel.view.diagram
        assert figure
        for name in ("timeline.svg", "timeline.png"):
            save_figure(user_folder() / name, figure)
            yield (user_folder() / name).exists

    def correct_and_undo(window: MainWindow) -> Conditions:
        session = window.session
        window.show_panel(bench.correction)
        yield lambda: bench.correction.panel and bench.correction.panel.view.diagram
        before = session.current()
        assert before and before.verb
        session.go_to(before.row, before.verb)
        bench.menus.set_form(Located(before.row, before.verb.span), Form.FUTURE_PERFECT)
        yield lambda: (now := session.current()) and now.verb and now.verb.form is Form.FUTURE_PERFECT
        window.commands[Command.UNDO].trigger()
        yield lambda: session.analyses.of(before.row) == before.analysis

    def answer_the_queue(window: MainWindow) -> Conditions:
        window.show_panel(bench.queue)
        yield lambda: bench.queue.panel and bench.queue.panel.cases
        queue = bench.queue.panel
        assert queue
        first = queue.cases[0]

        def subjects() -> list[object]:
            return [case.subject for case in queue.cases]

        queue.table.selectRow(0)
        queue.answers[0].click()
        yield lambda: first.subject not in subjects() and list(window.session.job.corrected_passages())
        window.commands[Command.UNDO].trigger()
        yield lambda: first.subject in subjects()

    def use_the_sentence_lab(window: MainWindow) -> Conditions:
        bench.open_lab("他吃了饭以后，就去了学校。")
        yield lambda: bench.lab and bench.lab.isVisible() and bench.lab.reichenbach.figure and bench.lab.odds.figure
        lab = bench.lab
        assert lab
        default = lab.odds.grab().toImage()
        lab.models.button(1).click()
        yield lambda: lab.odds.grab().toImage() != default
        lab.close()

    def edit_the_lexicon(window: MainWindow) -> Conditions:
        def is_indicator() -> bool:
            analysis = window.session.analyses.of(0)
            return bool(analysis and any(each.entry == word for each in analysis.chinese.indicators))

        analysis = window.session.analyses.of(0)
        assert analysis
        word = analysis.chinese.words[0].text
        bench.open_lexicon(word)
        yield lambda: bench.lexicon and bench.lexicon.isVisible() and not is_indicator()
        dialog = bench.lexicon
        assert dialog
        dialog.indicators.keep.click()
        yield is_indicator
        dialog.undo.click()
        yield lambda: not is_indicator() and window.session.analyses.done == len(window.session.job.segments)
        dialog.close()

    return [draw_the_timeline, correct_and_undo, answer_the_queue, use_the_sentence_lab, edit_the_lexicon]
