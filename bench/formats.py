"""Times the readers and writers, and tries an edit on every file of a folder of samples.

python -m bench.formats speed [SEGMENTS]
python -m bench.formats samples FOLDER
"""

import json
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations
from pathlib import Path
from zipfile import ZipFile, is_zipfile

import xlsxwriter

from tempdesk import formats
from tempdesk.document import Document, Edit
from tempdesk.errors import InputError
from tempdesk.formats import ReadOptions

MARK = "Zq&<é"


def large_files(folder: Path, count: int) -> Iterator[Path]:
    pairs = [
        (
            f"第{n}座大桥去年建成后，两岸居民过河的时间缩短了一半。",
            f"After bridge {n} is finished last year, people crossed in half the time.",
        )
        for n in range(count)
    ]
    units = (
        f'<tu creationdate="20240101T000000Z" creationid="user">\n <prop type="client">Harbour</prop>\n'
        f' <tuv xml:lang="zh-CN">\n  <seg>{zh}</seg>\n </tuv>\n'
        f' <tuv xml:lang="en-GB">\n  <seg>{en}</seg>\n </tuv>\n</tu>\n'
        for zh, en in pairs
    )
    tmx = f'<tmx version="1.4"><header/><body>\n{"".join(units)}</body></tmx>'
    units = (
        f'<trans-unit id="{n}"><source>{zh}</source><target>{en}</target></trans-unit>\n'
        for n, (zh, en) in enumerate(pairs)
    )
    xliff = f'<xliff><file source-language="zh" target-language="en"><body>{"".join(units)}</body></file></xliff>'
    contents = {
        "utf-8.tmx": tmx.encode(),
        "utf-16.tmx": tmx.encode("utf-16"),
        "large.xliff": xliff.encode(),
        "large.tsv": "".join(f"{zh}\t{en}\n" for zh, en in pairs).encode(),
        "large.txt": "".join(f"{zh}\n{en}\n" for zh, en in pairs).encode("gb18030"),
        "large.jsonl": "".join(
            json.dumps({"zh": zh, "en": en}, ensure_ascii=False) + "\n" for zh, en in pairs
        ).encode(),
    }
    for name, content in contents.items():
        (folder / name).write_bytes(content)
        yield folder / name
    with xlsxwriter.Workbook(folder / "large.xlsx") as book:
        sheet = book.add_worksheet()
        for row, pair in enumerate(pairs):
            sheet.write_row(row, 0, pair)
    yield folder / "large.xlsx"


def speed(count: int, scratch: Path) -> None:
    print(f"CPU seconds for {count:,} segments, with one in a hundred edited")
    for path in large_files(scratch, count):
        start = time.process_time()
        segments = formats.read(path).segments
        read = time.process_time() - start
        assert len(segments) == count
        edits = [
            edit for s in segments[::100] for edit in formats.word_edits(s.id, s.en, s.en.replace(" is ", " was "))
        ]
        start = time.process_time()
        formats.write(path, ReadOptions(), edits, scratch / f"out{path.suffix}")
        print(f"{path.name:12} read {read:5.2f}  save {time.process_time() - start:5.2f}")


def readings(path: Path) -> Iterator[ReadOptions]:
    """The default, then each order of the file's own languages or columns."""
    yield ReadOptions()
    if is_zipfile(path):
        yield from (ReadOptions(languages=("first", "second"), columns=(n, n + 1)) for n in (2, 1, 0))
    else:
        text = path.read_bytes().replace(b"\0", b"").decode("ascii", "ignore")
        codes = dict.fromkeys(re.findall(r"""(?:[ :]lang|-language|cLang|gLang)=["']([\w-]+)""", text))
        yield from (ReadOptions(languages=(a.lower(), b.lower())) for a, b in permutations(codes, 2))


def parts(path: Path) -> dict[str, bytes]:
    if not is_zipfile(path):
        return {"": path.read_bytes()}
    with ZipFile(path) as package:
        return {name: package.read(name) for name in package.namelist()}


def survives(path: Path, options: ReadOptions, document: Document, out: Path) -> str:
    """Edits every segment and then takes the edits back, which must give a text format's own bytes again."""
    editable = [s for s in document.segments if not s.locked]
    starts = {s.id: word.end() if (word := re.search(r"\w+", s.en)) else 0 for s in editable}
    formats.write(path, options, [Edit(at, at, id, "", MARK) for id, at in starts.items()], out)
    edited = {segment.id: segment.en for segment in formats.read(out, options).segments}
    assert all(edited[s.id] == s.en[: starts[s.id]] + MARK + s.en[starts[s.id] :] for s in editable)
    undoing = [Edit(at, at + len(MARK), id, MARK, "") for id, at in starts.items()]
    formats.write(out, options, undoing, out, overwrite=True)
    assert formats.read(out, options).segments == document.segments
    had_gaps = any(not segment.en for segment in editable)  # a target that was added stays, though empty
    before, after = parts(path), parts(out)
    changed = [name for name in before if before[name] != after[name]]
    assert before.keys() == after.keys() and len(changed) <= (is_zipfile(path) or had_gaps)
    formats.write(path, options, [], out, notes={s.id: formats.Note(True, MARK) for s in editable})
    return f"{len(editable)} of {len(document.segments)} segments edited; " + (
        f"only {changed[0] or 'the added targets'} changed" if changed else "same bytes"
    )


def samples(folder: Path, scratch: Path) -> None:
    for path in formats.find_files([folder]):
        documents = []
        for options in readings(path):
            with suppress(InputError):
                documents.append((options, formats.read(path, options)))
        usable = [(options, d) for options, d in documents if any(not s.locked for s in d.segments)]
        if usable:
            options, document = max(usable, key=lambda reading: sum(len(s.en) for s in reading[1].segments if s.zh[1:]))
            print(f"ok    {path.name}: {survives(path, options, document, scratch / path.name)}")
        else:
            print(f"no    {path.name}: {formats.preview(path).problem or 'nothing to edit'}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if sys.argv[1] == "samples":
            samples(Path(sys.argv[2]), Path(scratch))
        else:
            speed(int(sys.argv[2]) if sys.argv[2:] else 100_000, Path(scratch))
