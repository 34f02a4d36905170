"""Variables, values and filters in the interface's language."""

from PySide6.QtCore import QCoreApplication

from tempdesk.corpus.crosstab import Axis
from tempdesk.corpus.query import Filter, Query
from tempdesk.corpus.variables import (
    ABSENT,
    TENSELESS,
    UNALIGNED,
    VARIABLES,
    Level,
    Origin,
    Polarity,
    Variable,
    variable,
)
from tempdesk.gui import labels

translate = QCoreApplication.translate


def note(text: str) -> str:
    return translate("Corpus", text)


def title(asked: Variable) -> str:
    return note(asked.title) if asked.name in VARIABLES else asked.title


def flagged_title(asked: Variable) -> str:
    return (
        translate("Corpus", "{0} (predicted)").format(title(asked))
        if asked.origin is Origin.PREDICTED
        else title(asked)
    )


def value(asked: Variable, name: str) -> str:
    if name == ABSENT:
        return translate("Corpus", "(blank)") if asked.level is Level.SEGMENT else translate("Corpus", "(none)")
    if name == UNALIGNED and asked.is_english:
        return translate("Corpus", "unaligned")
    if asked.choices is None:
        return name
    own: dict[str, str] = {
        TENSELESS: translate("Corpus", "no tense"),
        Polarity.AFFIRMED: translate("Corpus", "not negated"),
        Polarity.NEGATED: translate("Corpus", "negated"),
    }
    return own.get(name) or labels.label(asked.choices(name))


def places(axis: Axis) -> list[str]:
    """With the totals' place."""
    named = [value(axis.variable, name) for name in axis.values]
    return [*named, *[translate("Corpus", "(other)")] * axis.has_rest, translate("Corpus", "All")]


def condition(each: Filter) -> str:
    asked = variable(each.variable)
    words = translate("Corpus", "{0}: not {1}") if each.negated else translate("Corpus", "{0}: {1}")
    return words.format(title(asked), ", ".join(value(asked, name) for name in each.values))


def comparison(sides: Filter) -> str:
    return translate("Corpus", "{0} against {1}").format(*sides.values)


def summary(query: Query) -> str:
    parts = [query.text.strip(), *map(condition, query.filters), comparison(query.compare) if query.compare else ""]
    return " · ".join(filter(None, parts)) or translate("Corpus", "all verbs")
