"""Unexpected errors, described without the user's text."""

import traceback

from tempdesk.errors import TempDeskError


class Fault(Exception):
    """An unexpected error in a worker process. Its text is that error's description."""


def describe(error: BaseException) -> str:
    """The error's type and where it arose. Its message is left out, since messages quote their input."""
    if isinstance(error, Fault):
        return str(error)
    return "".join([*traceback.format_tb(error.__traceback__), type(error).__qualname__])


def portable(error: Exception) -> Exception:
    """An error that can cross to another process."""
    return error if isinstance(error, TempDeskError) else Fault(describe(error))
