"""Times the paper's whole annealing schedule, beside the same search done by rescoring each pair.

python -m bench.annealing DATA_FOLDER [--whole]

Both use train/relations with ten folds. Rescoring takes minutes, so without --whole it runs for one temperature,
and its time is scaled up.
"""

import sys
import time
from itertools import islice
from pathlib import Path

import numpy as np

from tempdesk.chinese.lexicon import Lexicon
from tempdesk.relations.annealing import anneal
from tempdesk.relations.counts import Counts
from tempdesk.relations.evidence import Weights
from tempdesk.relations.fitting import Settings, cross_validate, search
from tempdesk.relations.model import RelationModel
from tempdesk.study import sources
from tempdesk.study.observer import Observer
from tempdesk.study.requests import Sources
from tempdesk.study.splits import folds


def main(data: Path, whole: bool) -> None:
    examples = sources.relations(Sources(files=(data / "train" / "relations.jsonl.gz",))).labelled
    samples = Observer(Lexicon.built_in()).samples(examples, lambda _: None)
    settings = Settings(with_encoder=False)
    parts, empty = folds([example.doc for example in examples], settings.folds, 0), Counts.empty(settings.grouping)
    moves = settings.schedule.steps * settings.schedule.moves
    print(f"{len(samples)} pairs, K = {settings.folds}, {moves} moves")

    start, steps = time.process_time(), []
    search(cross_validate(empty, samples, parts, [True] * len(samples), False), settings, 0, steps.append)
    print(f"log-ratios once a fold: {time.process_time() - start:7.2f} CPU s, counting included")

    pairs = list(zip(samples, parts, strict=True))
    counts = [empty.adding([sample for sample, own in pairs if own != fold]) for fold in range(settings.folds)]

    def rescored(weights: np.ndarray) -> float:
        models = [RelationModel(own, Weights(*weights)) for own in counts]
        return float(np.mean([models[fold].classify([s.observation]) == [s.relation] for s, fold in pairs]))

    start, temperatures = time.process_time(), settings.schedule.steps if whole else 1
    list(islice(anneal(rescored, np.ones(3), settings.schedule, np.random.default_rng(0)), temperatures))
    evaluations = temperatures * settings.schedule.moves + 1
    seconds = (time.process_time() - start) * (moves + 1) / evaluations
    print(f"rescoring each pair:    {seconds:7.2f} CPU s, from {evaluations} evaluations")
    print(f"accuracy at the best weights: {steps[-1].best_accuracy:.4f} and {rescored(steps[-1].best):.4f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--whole" in sys.argv)
