"""The parser's tags and labels, with their counterparts in Universal Dependencies."""

import tomllib

from tempdesk.paths import RESOURCES

_TABLES = tomllib.loads((RESOURCES / "corpus" / "universal.toml").read_text(encoding="utf-8"))
UNIVERSAL_TAGS: dict[str, str] = _TABLES["tags"]
UNIVERSAL_RELATIONS: dict[str, str] = _TABLES["relations"]
TAG_CODES = {tag: code for code, tag in enumerate(UNIVERSAL_TAGS, 1)}
