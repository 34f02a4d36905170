"""The share of the training data that the encoder never sees, on which the models above it are fitted."""

from tempdesk.examples import fingerprint


def is_held_out(key: str) -> bool:
    """True for an eighth of all keys: the name of a document, or the text of a pair of events."""
    return fingerprint(key) % 8 == 0
