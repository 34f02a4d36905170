"""Ye and Zhang's tense tagger: a conditional random field over the verbs of a passage."""

from tempdesk.tense.features import DEFAULT_FEATURES, FEATURES, LEXICAL_FEATURES, PAPER_FEATURES
from tempdesk.tense.forms import suggest
from tempdesk.tense.model import Sequencing, TenseModel, TenseSettings
from tempdesk.tense.training import LabelledPassage, train

__all__ = [
    "DEFAULT_FEATURES",
    "FEATURES",
    "LEXICAL_FEATURES",
    "PAPER_FEATURES",
    "LabelledPassage",
    "Sequencing",
    "TenseModel",
    "TenseSettings",
    "suggest",
    "train",
]
