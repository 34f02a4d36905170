"""A save that cannot be right writes nothing."""

import errno
import os
from pathlib import Path

import pytest

from tempdesk import formats
from tempdesk.document import Edit
from tempdesk.errors import InputError
from tempdesk.files import replacing, write_atomically
from tempdesk.formats import ReadOptions

TABLE = "zh\ten\tlocked\n他昨天走了。\tHe leaves yesterday.\t\n她来了。\tShe comes.\tyes\n"
FIX = Edit(3, 9, "1", "leaves", "left")


@pytest.fixture
def path(save):
    return save("job.tsv", TABLE)


def assert_untouched(path):
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == TABLE.encode()


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ([Edit(3, 9, "1", "goes", "went")], "segment 1: 3 to 9 reads 'leaves', not 'goes'"),
        ([FIX, Edit(4, 9, "2", "comes", "came")], "segment 2: it is locked"),
        ([FIX, Edit(0, 5, "1", "He le", "X")], "overlap"),
        ([Edit(3, 3, "1", "", "a"), Edit(3, 3, "1", "", "b")], "overlap"),
        ([Edit(-1, 20, "1", ".", "!")], "not within"),
        ([Edit(30, 30, "1", "", "!")], "not within"),
        ([Edit(3, 9, "7", "leaves", "left")], "segment 7: there is no such segment"),
        ([Edit(3, 9, "1", "leaves", "le\x00ft")], "U\\+0000"),
    ],
)
def test_an_edit_that_does_not_fit_is_refused(path, edits, message):
    with pytest.raises(InputError, match=message):
        formats.write(path, ReadOptions(), edits, path.with_name("out.tsv"))
    assert_untouched(path)


def test_the_original_is_overwritten_only_on_request(path):
    with pytest.raises(InputError, match="only on request"):
        formats.write(path, ReadOptions(), [FIX], path.parent / ".." / path.parent.name / path.name)
    assert_untouched(path)
    saved = formats.write(path, ReadOptions(), [FIX], path, overwrite=True, expected_digest=formats.digest(path))
    assert path.read_text("utf-8") == TABLE.replace("leaves", "left")
    assert saved.digest == formats.digest(path)


def test_a_file_that_has_changed_since_it_was_read_is_kept(path):
    digest = formats.digest(path)
    path.write_bytes(TABLE.replace("comes", "came").encode())
    with pytest.raises(InputError, match="changed on disk"):
        formats.write(path, ReadOptions(), [FIX], path, overwrite=True, expected_digest=digest)
    assert "leaves" in path.read_text("utf-8")


@pytest.mark.parametrize(("code", "message"), [(errno.ENOSPC, "the disk is full"), (errno.EACCES, "read-only")])
def test_a_failing_disk_loses_nothing(path, monkeypatch, code, message):
    def fail(self, data):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(Path, "write_bytes", fail)
    with pytest.raises(InputError, match=message):
        formats.write(path, ReadOptions(), [FIX], path, overwrite=True)
    assert_untouched(path)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match="its folder does not exist"):
        write_atomically(tmp_path / "nowhere" / "a.txt", b"")


def test_a_failed_check_keeps_the_old_file(path):
    with pytest.raises(ValueError, match="bad"), replacing(path) as temporary:
        temporary.write_text("half")
        raise ValueError("bad")
    assert_untouched(path)


def test_a_character_that_the_encoding_lacks_is_named(rewrite):
    with pytest.raises(InputError, match=r"CP950, lacks the character é \(U\+00E9\)"):
        rewrite(
            "a.tsv", "他們昨天離開了。\tThey leave.\n".encode("cp950"), {"1": "They left the café."}, encoding="big5"
        )


def test_a_character_that_big5_spells_in_two_ways_keeps_its_bytes(rewrite):
    content = b"\xa2\xcc\xa4\x51" + "點了。\tIt is ten.\n".encode("cp950")
    assert rewrite("a.tsv", content, {"1": "It was ten."}, encoding="big5") == content.replace(b" is ", b" was ")


def test_an_edit_that_would_change_the_layout_is_refused(rewrite):
    text = "他走了。\nHe goes.\n她来了。\nShe comes.\n"
    with pytest.raises(InputError, match="line break"):
        rewrite("a.txt", text, {"1": "He\nwent."})
    with pytest.raises(InputError, match="segment 1: nothing was saved, since it would not read back"):
        rewrite("a.txt", text, {"1": "他去了。"})
