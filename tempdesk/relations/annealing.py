"""Simulated annealing of a weight vector, after Figure 3 of Cao et al."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import ceil, exp, log
from typing import NamedTuple

import numpy as np

from tempdesk.errors import TempDeskError
from tempdesk.relations.observation import Array

HEAVIEST = 10.0  # weights lie between 0 and this
_SHORTEST, _LONGEST = 0.01, 3.0  # the paper gives no move; ours spread evenly over these orders of magnitude
_MOST_MOVES = 10_000_000


@dataclass(frozen=True)
class Schedule:
    """The defaults are the paper's."""

    initial: float = 20.0
    final: float = 1e-8
    cooling: float = 0.9
    moves: int = 20  # at each temperature

    def __post_init__(self) -> None:
        if not 0 < self.final < self.initial < float("inf"):
            raise TempDeskError("the final temperature must lie between 0 and the initial one")
        if not 0 < self.cooling < 1 or self.moves < 1:
            raise TempDeskError("the cooling factor must lie between 0 and 1, with at least one move a temperature")
        if self.steps * self.moves > _MOST_MOVES:
            raise TempDeskError(f"the annealing schedule has more than {_MOST_MOVES:,} moves")

    @property
    def steps(self) -> int:
        return ceil((log(self.final) - log(self.initial)) / log(self.cooling))


class State(NamedTuple):
    """Where a search stands. `acceptance` is the share of the moves at this temperature that were accepted."""

    temperature: float
    acceptance: float
    current: Array
    best: Array
    best_value: float


def anneal(
    objective: Callable[[Array], float], start: Array, schedule: Schedule, random: np.random.Generator
) -> Iterator[State]:
    """Maximises `objective`, and gives the state after each temperature."""
    current = best = start
    value = best_value = objective(start)
    for step in range(schedule.steps):
        temperature, accepted = schedule.initial * schedule.cooling**step, 0
        strides = np.exp(random.uniform(log(_SHORTEST), log(_LONGEST), (schedule.moves, 1)))
        moves = strides * random.normal(size=(schedule.moves, len(start)))
        for move, chance in zip(moves, random.random(schedule.moves), strict=True):
            candidate = (current + move).clip(0, HEAVIEST)
            gain = (candidate_value := objective(candidate)) - value
            if gain >= 0 or chance < exp(gain / temperature):
                current, value, accepted = candidate, candidate_value, accepted + 1
                if value > best_value:
                    best, best_value = current, value
        yield State(temperature, accepted / schedule.moves, current, best, best_value)
