"""Marks what the window translates, without importing Qt."""


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Qt's extractor knows the name. The window looks the text up in `context`."""
    return text
