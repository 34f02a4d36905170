"""What a reader must be told beside a table."""

from collections.abc import Callable

from tempdesk.corpus.crosstab import CrossTab
from tempdesk.corpus.variables import Origin, variable
from tempdesk.review.wording import QT_TRANSLATE_NOOP

_SIZE = QT_TRANSLATE_NOOP("Corpus", "{0:,} hits in {1:,} of {2:,} documents; {3:,} Chinese words searched.")
_UNALIGNED = QT_TRANSLATE_NOOP("Corpus", "Unaligned verbs: {0:,} of {1:,} ({2:.0%}).")
_ASSOCIATION = QT_TRANSLATE_NOOP("Corpus", "Cramér's V {0:.2f} (χ² {1:,.1f}, df {2}).")
_SPARSE = QT_TRANSLATE_NOOP("Corpus", "Cramér's V {0:.2f} (χ² {1:,.1f}, df {2}; many cells expect fewer than 5).")
_SIDES = QT_TRANSLATE_NOOP("Corpus", "The English is {0}; the second English is {1}.")
_AGREEMENT = QT_TRANSLATE_NOOP(
    "Corpus",
    "Agreement {1:.1%}, Cohen's kappa {2:.2f} (95% interval {3:.2f} to {4:.2f}) on {0:,} verbs aligned in both.",
)
_ORIGINS = {
    Origin.PREDICTED: QT_TRANSLATE_NOOP("Corpus", "Predicted by the model: {0}."),
    Origin.READ: QT_TRANSLATE_NOOP("Corpus", "Read automatically from the text: {0}."),
}


def notes(table: CrossTab, translate: Callable[[str], str] = str) -> list[str]:
    said = [translate(_SIZE).format(table.total, table.spread.item(-1, -1), table.documents, table.words.item(-1, -1))]
    if table.verbs:
        said.append(translate(_UNALIGNED).format(table.unaligned, table.verbs, table.unaligned / table.verbs))
    if table.query.compare:
        said.append(translate(_SIDES).format(*table.query.compare.values))
    if agreement := table.agreement:
        said.append(translate(_AGREEMENT).format(agreement.pairs, agreement.observed, *agreement.kappa))
    elif association := table.association:
        said.append(translate(_SPARSE if association.is_sparse else _ASSOCIATION).format(*association))
    used = [*(axis.variable for axis in table.axes), *(variable(each.variable) for each in table.query.filters)]
    for origin, template in _ORIGINS.items():
        if titles := dict.fromkeys(translate(each.title) for each in used if each.origin is origin):
            said.append(translate(template).format(", ".join(titles)))
    return said
