"""A new model beside the active one, and what can be done with it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractItemView, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from tempdesk.gui import fonts, labels, theme, widgets
from tempdesk.gui.training.fields import Grid, choice
from tempdesk.metrics import Estimate
from tempdesk.study.comparison import Answers, Case, Comparison, Outcome
from tempdesk.study.requests import Task

_CONTEXT = 40  # characters shown on each side of an example's verbs


class ResultView(QWidget):
    use_clicked = Signal()
    save_clicked = Signal()
    export_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._comparison: Comparison | None = None
        self.verdict = widgets.label(kind="title", wrap=True)
        self.accuracies = widgets.label(wrap=True)
        self.details = widgets.label(kind="small", wrap=True)
        self.scores = Grid(self.tr("Precision, recall and F"))
        self.matrix = Grid(self.tr("Confusion matrix"))
        self.matrix.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.matrix.setStyleSheet(
            "::item:selected { background: palette(highlight); color: palette(highlighted-text) }"
        )
        self.matrix.currentCellChanged.connect(self._list_examples)
        self.whose = choice(self.tr("The new model's answers"), self.tr("The active model's answers"))
        self.whose.setProperty("kind", "quiet")
        self.whose.setMinimumContentsLength(20)
        self.whose.currentIndexChanged.connect(self._fill_matrix)
        self.examples = widgets.named(QPlainTextEdit(readOnly=True), self.tr("Examples"))
        self.examples.setMinimumHeight(60)
        self.examples.setPlaceholderText(self.tr("Click a cell of the matrix to see its examples."))
        self.examples.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.examples.setFont(fonts.chinese(1))
        self.name = widgets.named(QLineEdit(), self.tr("Name of the model"))
        self.use = widgets.button(self.tr("Use this model"), self.use_clicked.emit, "primary")
        self.save = widgets.button(self.tr("Save"), self.save_clicked.emit)
        self.export = widgets.button(self.tr("Share as a file…"), self.export_clicked.emit)

        caption = widgets.label(self.tr("New model (active model)"), "heading")
        caption.setMinimumHeight(self.whose.sizeHint().height())
        heading = widgets.row(
            self.whose, widgets.STRETCH, widgets.label(self.tr("rows: labels; columns: answers"), "small")
        )
        tables = widgets.row(
            widgets.column(caption, self.scores, spacing=2), widgets.column(heading, self.matrix, spacing=2)
        )
        self._figures = widgets.frame(widgets.column(tables, self.examples))
        actions = widgets.row(widgets.label(self.tr("Name")), self.name, self.use, self.save, self.export)
        layout = widgets.column(self.verdict, self.accuracies, self.details, spacing=4, margins=(12, 8))
        layout.addWidget(self._figures, 1)
        layout.addStretch()
        layout.addLayout(actions)
        self.setLayout(layout)

    def show_outcome(self, outcome: Outcome) -> None:
        self._comparison = comparison = outcome.comparison
        self.name.setText(self.tr("My relation model") if outcome.task is Task.RELATIONS else self.tr("My tense model"))
        self.details.setText(f"{' '.join(self._details(outcome))} {outcome.signature}")
        self._figures.setVisible(bool(comparison))
        if not comparison:
            self.verdict.setText(self.tr("Trained, but not compared"))
            self.accuracies.setText(self.tr("Too few examples are new to both this model and the active one."))
            return
        if comparison.gain.low > 0:
            self.verdict.setText(self.tr("Better than the active model"))
        elif comparison.gain.high < 0:
            self.verdict.setText(self.tr("Worse than the active model"))
        else:
            self.verdict.setText(self.tr("No clear difference from the active model"))
        reduction = comparison.error_reduction
        self.accuracies.setText(
            self.tr("Accuracy {0} against {1}, with 95% intervals. Error reduction: {2}.").format(
                *map(_interval, (comparison.new.accuracy, comparison.active.accuracy)),
                "–" if reduction is None else f"{reduction:.1%}",
            )
        )
        rows = []
        for label in comparison.labels:
            (count, *new), (_, *active) = comparison.new.classes[label], comparison.active.classes[label]
            rows.append([str(count), *(f"{_share(a)} ({_share(b)})" for a, b in zip(new, active, strict=True))])
        columns = self.tr("examples"), self.tr("precision"), self.tr("recall"), self.tr("F")
        self.scores.fill(columns, [labels.label(label) for label in comparison.labels], rows)
        self._fill_matrix()

    def _details(self, outcome: Outcome) -> list[str]:
        pairs, verbs = self.tr("Pairs trained on: {0}."), self.tr("Verbs trained on: {0}.")
        details = [(pairs if outcome.task is Task.RELATIONS else verbs).format(labels.number(outcome.trained_on))]
        if outcome.left_out:
            text = self.tr("Left out because the encoder trained on them: {0}.")
            details.append(text.format(labels.number(outcome.left_out)))
        if outcome.comparison:
            built_in = self.tr("Compared on {0} built-in examples that neither model trained on.")
            held_out = self.tr("Compared on {0} held-out examples that neither model trained on.")
            text = built_in if outcome.compared_on_built_in else held_out
            details.append(text.format(labels.number(len(outcome.comparison.cases))))
        if outcome.weights:
            text = self.tr("Weights: event classes {0:.2f}, connectives {1:.2f}, markers {2:.2f}, encoder {3:.2f}.")
            details.append(text.format(*outcome.weights))
        return details

    def _answers(self, comparison: Comparison) -> Answers:
        return comparison.active if self.whose.currentIndex() else comparison.new

    def _fill_matrix(self) -> None:
        if not (comparison := self._comparison):
            return
        answers, names = self._answers(comparison), [labels.label(label) for label in comparison.labels]
        counts = [[len(comparison.confused(answers, a, b)) for b in comparison.labels] for a in comparison.labels]
        numbers = [str(number) for number in range(1, len(names) + 1)]
        captions = [f"{number}  {name}" for number, name in zip(numbers, names, strict=True)]
        cells = [[str(count or "") for count in row] for row in counts]
        self.matrix.fill(*((numbers, captions) if len(names) > 4 else (names, names)), cells)
        for row, own in enumerate(counts):
            for column, count in enumerate(own):
                if count and (item := self.matrix.item(row, column)):
                    colour = theme.colours().accent if row == column else theme.colours().connective
                    item.setBackground(theme.tint(colour, 0.1 + 0.45 * count / sum(own)))
                    item.setToolTip(
                        widgets.tip(self.tr("Labelled {0}, answered {1}").format(names[row], names[column]))
                    )
        self.examples.clear()

    def _list_examples(self, row: int, column: int) -> None:
        if (comparison := self._comparison) and min(row, column) >= 0:
            cases = comparison.confused(self._answers(comparison), comparison.labels[row], comparison.labels[column])
            self.examples.setPlainText("\n".join(map(_marked, cases)))


def _marked(case: Case) -> str:
    """One line, with the verbs in brackets."""
    parts, at = list[str](), max(case.verbs[0].start - _CONTEXT, 0)
    for verb in case.verbs:
        parts += case.text[at : verb.start], f"【{verb.of(case.text)}】"
        at = verb.end
    return " ".join("".join([*parts, case.text[at : at + _CONTEXT]]).split())


def _share(share: float | None) -> str:
    return "–" if share is None else f"{share:.2f}"


def _interval(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({100 * estimate.low:.1f}–{100 * estimate.high:.1f})"
