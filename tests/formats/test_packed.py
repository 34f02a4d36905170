import gzip

import pytest

from tempdesk import formats
from tempdesk.document import Edit
from tempdesk.errors import InputError
from tempdesk.formats import source

TABLE = "他昨天走了。\tHe leaves yesterday.\r\n雨停了。\tThe rain stopped.\r\n".encode()


@pytest.fixture
def packed(tmp_path):
    (path := tmp_path / "v1.2 译文.TSV.GZ").write_bytes(gzip.compress(TABLE))
    return path


@pytest.mark.parametrize(("name", "unpack"), [("out.tsv.gz", gzip.decompress), ("out.tsv", bytes)])
def test_a_packed_file_is_found_read_and_saved_as_its_new_name_says(packed, name, unpack):
    assert formats.find_files([packed.parent]) == [packed]
    assert source.split_name(packed) == ("v1.2 译文", ".TSV.GZ")
    edit = Edit(3, 9, formats.read(packed).segments[0].id, "leaves", "left")
    formats.write(packed, formats.ReadOptions(), [edit], packed.with_name(name))
    assert unpack(packed.with_name(name).read_bytes()) == TABLE.replace(b"leaves", b"left")


def test_a_cut_off_packed_file_is_refused(packed):
    packed.write_bytes(packed.read_bytes()[:-9])
    with pytest.raises(InputError, match="damaged"):
        formats.read(packed)


def test_the_size_limit_holds_for_what_a_file_unpacks_to(packed, monkeypatch):
    packed.write_bytes(gzip.compress(TABLE * 100))
    monkeypatch.setattr(source, "MOST_BYTES", 1000)
    with pytest.raises(InputError, match="unpacks to more"):
        formats.read(packed)
