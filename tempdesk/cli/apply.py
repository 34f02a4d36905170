"""`tempdesk apply`."""

from pathlib import Path, PurePath
from typing import Annotated

import msgspec
import typer

from tempdesk import formats
from tempdesk.cli import importing
from tempdesk.cli.common import complain
from tempdesk.document import Edit
from tempdesk.errors import InputError
from tempdesk.files import is_same_file
from tempdesk.formats.source import format_suffix


class _EditRecord(msgspec.Struct):
    id: str | int
    start: int
    end: int
    original: str
    replacement: str
    file: str = ""


def apply(
    file: Annotated[Path, typer.Argument(help="The bilingual file.")],
    edits: Annotated[Path, typer.Argument(help="JSON Lines, as `check --format jsonl` prints them; - for stdin.")],
    out: Annotated[Path, typer.Option("--output", "-o", help="Where to write the edited file.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Let the output replace the original.")] = False,
    translation: importing.TranslationOption = None,
    align: importing.AlignOption = False,
    encoding: importing.EncodingOption = "",
    sheet: importing.SheetOption = "",
    columns: importing.ColumnsOption = "",
    layout: importing.LayoutOption = None,
) -> None:
    """Write a file with the edits made and nothing else changed. If one edit does not fit, nothing is written."""
    if not translation:
        _require_fitting_name(file, out)
    if is_same_file(out, edits):
        raise InputError(out, "is the list of edits, which the output must not replace")
    options = importing.read_options(file, translation, align, encoding, sheet, columns, layout)
    records = _read_records(edits)
    own = _records_of(file, records, edits)
    changes = [Edit(r.start, r.end, str(r.id), r.original, r.replacement) for r in own]
    with importing.naming_remedies():
        formats.write(file, options, changes, out, overwrite=overwrite)
    if len(own) < len(records):
        complain(f"{edits}: left out {len(records) - len(own):,} of {len(records):,} edits, which are for other files")


def _require_fitting_name(file: Path, out: Path) -> None:
    """Nothing is converted, and Office opens no file whose name and content disagree."""
    own, named = formats.format_named(file), formats.format_named(out)
    if own and named and own is not named and {own.name, named.name} & {"Excel", "Word"}:
        raise InputError(out, f"the output keeps the format of {file.name}; end its name in {format_suffix(file)}")


def _read_records(path: Path) -> list[_EditRecord]:
    records = []
    for number, line in formats.read_lines(path):
        try:
            records.append(msgspec.json.decode(line, type=_EditRecord, strict=False))
        except (msgspec.DecodeError, RecursionError) as error:
            raise InputError(path, f"not an edit: {error}", f"line {number}") from error
    return records


def _records_of(file: Path, records: list[_EditRecord], edits: Path) -> list[_EditRecord]:
    """From a check of several files, those of this one. Edits of one file also suit a copy under another name."""
    names = {record.file for record in records if record.file}
    if len(names) < 2:
        return records
    own = {name for name in names if is_same_file(Path(name), file)}
    own = own or {name for name in names if PurePath(name).name == file.name and not Path(name).exists()}
    if len(own) > 1 and not all(Path(name).exists() for name in own):
        raise InputError(edits, f"names several files called {file.name}; run this where `check` was run")
    return [record for record in records if record.file in own or not record.file]
