"""Measures the review on labelled machine translation, by cross-validation over documents, and times it.

python -m bench.review DATA
"""

import sys
import time
from collections.abc import Sequence
from pathlib import Path

from tempdesk.chinese.lexicon import Lexicon
from tempdesk.paths import MODELS
from tempdesk.pipeline import Analyser
from tempdesk.review import CHECKS, DEFAULT_SENSITIVITY
from tempdesk.review.cases import JUDGE
from tempdesk.review.reviewer import Reviewer
from training.english.corpora import Pair
from training.review import corpus, revised_parts
from training.review.combiner import THRESHOLDS, Outcome, cross_validate, outside_fiction, score, top_fifth

_ZH, _EN = "他昨天到了车站，买了票，然后上了车。", "He reached the station yesterday, buys a ticket and then got on. "


def report(outcomes: Sequence[Outcome]) -> None:
    for sensitivity, threshold in THRESHOLDS.items():
        whole, rest = score(outcomes, threshold), score(outside_fiction(outcomes), threshold)
        print(
            f"{sensitivity:9} precision {whole.precision:.2f}, recall {whole.recall:.2f}, "
            f"exact fix {whole.fixed / whole.right.total():.2f}; "
            f"outside fiction: precision {rest.precision:.2f}, recall {rest.recall:.2f}"
        )
    print(f"errors in the riskiest fifth: {top_fifth(outcomes):.2f}")


def milliseconds(passages: corpus.Analysed) -> float:
    reviewer, start = Reviewer(), time.process_time()
    for passage, analyses in passages:
        reviewer.review(passage, analyses)
    return 1000 * (time.process_time() - start)


def main(data: Path) -> None:
    real, written = revised_parts(data, MODELS)
    outcomes = cross_validate(real, written)
    report(outcomes)
    default = score(outcomes, THRESHOLDS[DEFAULT_SENSITIVITY])
    for check in CHECKS:
        print(f"{check:14} {default.right[check]:3} right, {default.wrong[check]:3} wrong")

    print("Without the judge's weight:")
    for case in (case for part in (*real, *written) for cases in part.cases for case in cases):
        del case.inputs[JUDGE]
    report(cross_validate(real, written))

    analyser = Analyser(lexicon=Lexicon.built_in())
    news = [row for row in corpus.machine_translations(data) if row.genre == "news"][:400]
    print(f"{milliseconds(corpus.analysed(news, analyser)) / len(news):.2f} ms a news segment")
    for sentences in (100, 1000):
        passages = corpus.analysed([Pair("", _ZH * sentences, _EN * sentences)], analyser)
        print(f"{milliseconds(passages):.0f} ms for a segment of {len(_ZH) * sentences} characters")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
