"""Failures that users can mend."""


class TempDeskError(Exception):
    """Its text is shown to the user as it stands, on one line."""


class InputError(TempDeskError):
    """Bad input, named by file, place and cause."""

    def __init__(self, file: object, cause: str, place: str = "") -> None:
        super().__init__(str(file), cause, place)
        self.file, self.cause, self.place = str(file), cause, place

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.file, self.place, self.cause)))
