"""Any edit, in any format, reads back as made and changes nothing else."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tempdesk import formats
from tempdesk.document import Edit
from tempdesk.errors import InputError
from tempdesk.formats import Note, ReadOptions
from tests.formats.builders import BUILDERS, PAIRS, plain, unzipped

every_format = pytest.mark.parametrize("name", BUILDERS)
ONE_LINE = {"raw.tsv", "a.txt", "a.srt"}
PIECES = [
    "was",
    "had",
    " ",
    "  ",
    ",",
    ";",
    '"',
    "'",
    "&",
    "<",
    ">",
    "&amp;",
    "\\",
    "é",
    "’",
    "😀",
    "\u00a0",
    "_x000D_",
    "=",
]
texts = st.lists(st.sampled_from(PIECES), max_size=4).map("".join)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("round-trip")


def parts(content):
    return unzipped(content) if content.startswith(b"PK") else {"": content}


@every_format
def test_reads_the_text_without_its_tags(name, pairs_of):
    assert pairs_of(name, BUILDERS[name](PAIRS)) == [(zh, plain(en)) for zh, en in PAIRS]


@every_format
def test_no_edits_give_the_same_bytes(name, rewrite):
    content = BUILDERS[name](PAIRS)
    assert rewrite(name, content, {}) == content


@every_format
@settings(max_examples=20)
@given(data=st.data())
def test_any_edits_read_back_as_made(name, folder, data):
    english = "It " + "|".join(data.draw(st.lists(texts, min_size=1, max_size=3))).replace("_", "") + " is so."
    path, out = folder / name, folder / f"out-{name}"
    path.write_bytes(BUILDERS[name]([PAIRS[0], (PAIRS[1][0], english), PAIRS[2]]))
    first, second, third = formats.read(path).segments
    assert second.en == plain(english)
    cuts = sorted(data.draw(st.lists(st.integers(0, len(second.en) - 3), min_size=4, max_size=4)))
    breaks = st.just("") if name in ONE_LINE else st.sampled_from(["", "", "\n", "\t"])
    spans = {(cuts[0], cuts[1]), (cuts[2], cuts[3])}
    edits = [Edit(a, b, second.id, second.en[a:b], data.draw(texts) + data.draw(breaks)) for a, b in sorted(spans)]

    formats.write(path, ReadOptions(), edits, out)

    edited = replace(second, en=formats.apply_edits(second.en, edits), en_tags=formats.move_tags(second.en_tags, edits))
    saved = formats.read(out).segments
    assert [replace(s, number="") for s in saved] == [replace(s, number="") for s in (first, edited, third)]
    before, after = parts(path.read_bytes()), parts(out.read_bytes())
    assert list(before) == list(after)
    assert sum(before[part] != after[part] for part in before) <= 1


@pytest.mark.parametrize("name", [name for name in BUILDERS if not name.endswith(("xlsx", "docx"))])
def test_only_the_changed_word_differs(name, save, tmp_path):
    path = save(name, BUILDERS[name](PAIRS))
    fix = Edit(4, 23, formats.read(path).segments[0].id, "ferry stops running", "ferry stopped running")
    formats.write(path, ReadOptions(), [fix], tmp_path / "out")
    fixed = [(PAIRS[0][0], PAIRS[0][1].replace("stops", "stopped")), *PAIRS[1:]]
    assert parts((tmp_path / "out").read_bytes()) == parts(BUILDERS[name](fixed))


@pytest.mark.parametrize("name", sorted(BUILDERS.keys() - {"a.txt", "a.srt", "text.docx"}))
def test_an_empty_translation_can_be_filled(name, save, rewrite, pairs_of):
    content = BUILDERS[name]([(PAIRS[0][0], ""), *PAIRS[1:]])
    id = formats.read(save(name, content)).segments[0].id
    assert pairs_of(name, rewrite(name, content, {id: "It <stopped>."}))[0] == (PAIRS[0][0], "It <stopped>.")


@every_format
def test_notes_leave_the_text_alone_and_are_written_once(name, save, tmp_path):
    path, once, twice = save(name, BUILDERS[name](PAIRS)), tmp_path / f"1-{name}", tmp_path / f"2-{name}"
    segments = formats.read(path).segments
    notes = {segment.id: Note(comment="Ask <them> & see") for segment in segments[:2]}
    saved = formats.write(path, ReadOptions(), [Edit(0, 0, segments[0].id, "", "So: ")], once, notes=notes)
    formats.write(once, ReadOptions(), [], twice, notes=notes)
    assert [s.en for s in formats.read(once).segments] == [f"So: {segments[0].en}", *(s.en for s in segments[1:])]
    comments = len(re.findall(b"Ask .{1,4}them", b"".join(parts(once.read_bytes()).values()).replace(b"\0", b"")))
    assert comments == 2 - len(saved.unwritten_notes)
    assert parts(once.read_bytes()) == parts(twice.read_bytes())


@every_format
@given(data=st.data())
@settings(max_examples=15)
def test_a_damaged_file_is_read_or_refused_but_never_crashes(name, folder, data):
    content = BUILDERS[name](PAIRS)
    start = data.draw(st.integers(0, len(content)))
    path = folder / f"damaged-{name}"
    path.write_bytes(
        content[:start] + data.draw(st.binary(max_size=2)) + content[start + data.draw(st.integers(0, 400)) :]
    )
    with suppress(InputError):
        assert formats.read(path).segments
    preview = formats.preview(path)
    assert bool(preview.problem) != bool(preview.segments)


@given(st.lists(texts).map(" ".join), st.lists(texts).map(" ".join))
def test_word_edits_turn_the_old_text_into_the_new(old, new):
    edits = formats.word_edits("1", old, new)
    assert formats.apply_edits(old, edits) == new
    assert all(edit.of(old) == edit.original for edit in edits)


def test_word_edits_touch_only_the_words_that_change():
    edits = formats.word_edits("1", "She is leaving, and he stays.", "She was leaving, and he had stayed.")
    assert [(edit.original, edit.replacement) for edit in edits] == [("is", "was"), ("stays", "had stayed")]
