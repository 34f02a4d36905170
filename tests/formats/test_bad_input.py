import io
from pathlib import Path

import pytest

from tempdesk import formats
from tempdesk.errors import InputError
from tempdesk.formats import ReadOptions, archive, source
from tests.formats import builders as b

UNIT = b.tu(zh="他走了。", en="He left.")
FRENCH = "Il est parti dans la nuit et les autres ne le savent pas."
CASES = {
    "blank.txt": (" \n\n", "the file is empty"),
    "cut.tmx": (b.tmx_of(UNIT)[:-30], "line 4, column \\d+: not well-formed XML: the file is cut off"),
    "entity.tmx": (b.tmx_of(UNIT.replace("left", "&nbsp;")), "line 4, column \\d+: .*undefined entity"),
    "declared.tmx": (
        '<!DOCTYPE tmx [\n<!ENTITY e SYSTEM "other.txt">]><tmx>&e;</tmx>',
        "line 2: declares XML entities",
    ),
    "deep.tmx": (
        b.tmx_of(b.tu(zh="<hi>" * 5000 + "深" + "</hi>" * 5000)),
        "element <hi>: nested deeper than the limit",
    ),
    "deep.xlf": (b.xliff_of("<group>" * 5000 + "</group>" * 5000), "element <group>: nested deeper"),
    "deep.jsonl": ('{"zh": "深", "x": ' + "[" * 100_000 + "]" * 100_000 + "}", "line 1: the JSON is nested too deeply"),
    "page.tmx": ("<html><body/></html>", "the root element is <html>, not <tmx>"),
    "french.tmx": (b.tmx_of(b.tu(zh="他走了。", fr=FRENCH)), "its languages are zh, fr, not Chinese and English"),
    "german.xlf": (b.xliff_of("", source="en", target="de"), "its languages are en, de, not Chinese and English"),
    "french.tsv": (f"他走了。\t{FRENCH}\n", "the translation is not English"),
    "japanese.txt": ("彼はもう帰りました。\nHe has left.\n", "Japanese, not Chinese"),
    "english.txt": ("He left.\nShe came.\n", "no Chinese was found"),
    "english.csv": ("He left.,Il part.\n", "no column holds Chinese"),
    "english.srt": ("1\n00:00:01,000 --> 00:00:02,000\nHello\n", "1 skipped: no Chinese text"),
    "open.csv": ('zh,en\n他走了。,"He left', "line 2: a quotation mark opens a cell and none closes it"),
    "cut.jsonl": ('{"zh": "走"}\n{"zh": "来', "line 2: not one JSON object a line"),
    "half.jsonl": ('{"zh": "走\\ud83d"}', "line 1: .ud83d is only half of a character"),
    "keys.jsonl": ('{"text": "走"}', 'line 1: the key "zh" is missing'),
    "number.jsonl": ('{"zh": "走", "en": 3}', 'line 1: "en" must be a string'),
    "long.txt": ("长" * 100_001, "segment 1: longer than the limit of 100,000 characters"),
    "binary.tsv": (bytes(range(256)) * 4, "binary"),
    "cut.xlsx": (b.xlsx(b.PAIRS)[:900], "cut off"),
    "word.xlsx": (b.word_table(b.PAIRS), "missing|not an Excel workbook"),
    "old.xls": (b"\xd0\xcf\x11\xe0" + bytes(60), "save it as .xlsx"),
    "other.sdlppx": (b.zipped({"a.txt": "x"}), "holds no SDLXLIFF"),
    "paper.pdf": (b"%PDF-1.7", "not a format that can be read"),
}


@pytest.mark.parametrize("name", CASES)
def test_the_message_names_the_file_the_place_and_the_cause(name, save):
    content, message = CASES[name]
    with pytest.raises(InputError, match=f"{name}: .*({message})"):
        formats.read(save(name, content))


@pytest.mark.parametrize("suffix", [format.suffixes[0] for format in formats.FORMATS])
def test_an_empty_file(suffix, save):
    with pytest.raises(InputError, match="the file is empty"):
        formats.read(save(f"a{suffix}", b""))


def test_a_missing_file_and_a_folder(tmp_path):
    for path, message in (tmp_path / "a.tmx", "no such file"), (tmp_path, "is a folder"):
        with pytest.raises(InputError, match=message):
            formats.read(path)


def test_a_wrong_or_unknown_encoding(save):
    path = save("a.txt", "Title\n他走了。".encode("gb18030"))
    for encoding, message in ("utf-8", "line 2: not valid UTF-8"), ("klingon", "is not known"), ("hex", "is not known"):
        with pytest.raises(InputError, match=message):
            formats.read(path, ReadOptions(encoding=encoding))


def test_sizes_are_limited_before_anything_is_unpacked(save, monkeypatch):
    monkeypatch.setattr(source, "MOST_BYTES", 10_000)
    monkeypatch.setattr(archive, "MOST_BYTES", 10_000)
    with pytest.raises(InputError, match="larger than the limit"):
        formats.read(save("a.txt", "长" * 4000))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("长\n".encode() * 4000)))
    with pytest.raises(InputError, match="larger than the limit"):
        formats.read(Path("-"))
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        formats.read(save("a.mqxlz", b.zipped({"document.mqxliff": " " * 20_000})))
