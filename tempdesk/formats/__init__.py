"""Reads bilingual files as documents, and saves edits into them without touching anything else."""

from tempdesk.formats.catalogue import FORMATS, Format, find_files, format_named
from tempdesk.formats.edits import apply_edits, move_tags, word_edits
from tempdesk.formats.options import Alignment, Ambiguous, Layout, Link, Note, ReadOptions, Unaligned
from tempdesk.formats.pair import read_sides
from tempdesk.formats.plaintext import ENCODINGS
from tempdesk.formats.reader import Row
from tempdesk.formats.reading import Preview, preview, read, read_lines, read_plain, read_rows, read_text
from tempdesk.formats.writing import Saved, digest, write

__all__ = [
    "ENCODINGS",
    "FORMATS",
    "Alignment",
    "Ambiguous",
    "Format",
    "Layout",
    "Link",
    "Note",
    "Preview",
    "ReadOptions",
    "Row",
    "Saved",
    "Unaligned",
    "apply_edits",
    "digest",
    "find_files",
    "format_named",
    "move_tags",
    "preview",
    "read",
    "read_lines",
    "read_plain",
    "read_rows",
    "read_sides",
    "read_text",
    "word_edits",
    "write",
]
