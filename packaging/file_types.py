"""The files for which a system offers TempDesk under "Open with"."""

from tempdesk.formats import FORMATS
from tempdesk.project.store import SUFFIX

SUFFIXES = [SUFFIX, *(suffix for format in FORMATS for suffix in format.suffixes)]
