"""The review's tables, which a linguist can edit."""

from tempdesk.english.tables import read_rows
from tempdesk.paths import RESOURCES

TABLES = RESOURCES / "review"
CUES = {name: frozenset(words.split()) for name, words in read_rows(TABLES / "cues.tsv")}
