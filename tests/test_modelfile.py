import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tempdesk import modelfile, modelset
from tempdesk.errors import InputError
from tempdesk.modelset import Models

PARTS = {"tense": b"weights" * 20, "relations": b"counts"}


def rewritten(path, change):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members["manifest.json"] = json.loads(members["manifest.json"])
    change(members)
    members["manifest.json"] = json.dumps(members["manifest.json"])
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda members: members.update(tense=b"other"), "checksum"),
        (lambda members: members.pop("tense"), "damaged"),
        (lambda members: members["manifest.json"].update(version=modelfile.VERSION + 1), "newer"),
        (lambda members: members["manifest.json"].update(format="other"), "not a TempDesk model"),
    ],
)
def test_a_changed_model_is_refused_with_its_cause(tmp_path, change, cause):
    path = tmp_path / "模型.tdmodel"
    modelfile.write(path, PARTS)
    rewritten(path, change)
    with pytest.raises(InputError, match=cause):
        modelfile.read(path)


@given(st.data())
def test_any_damaged_byte_is_refused_or_harmless(tmp_path_factory, data):
    path = tmp_path_factory.mktemp("model") / "m.tdmodel"
    modelfile.write(path, PARTS)
    content = bytearray(path.read_bytes())
    content[data.draw(st.integers(0, len(content) - 1))] ^= data.draw(st.integers(1, 255))
    path.write_bytes(content)
    try:
        assert modelfile.read(path) == PARTS
    except InputError as error:
        assert error.file == str(path)


def test_the_shipped_models_stand_in_for_what_a_file_lacks(tmp_path):
    papers, shipped = Models.load(modelset.PAPERS), Models.shipped()
    modelset.save(tmp_path / "m.tdmodel", tense=papers.tense)
    mixed = Models.load(tmp_path / "m.tdmodel")
    assert mixed.tense == papers.tense != shipped.tense
    assert mixed.relations.to_bytes() == shipped.relations.to_bytes()
    assert len({papers.signature, shipped.signature, mixed.signature}) == 3


@pytest.mark.parametrize("parts", [{}, {"tense": b"junk"}, {"relations": b"junk"}])
def test_a_sound_file_without_a_usable_model_is_refused(tmp_path, parts):
    modelfile.write(tmp_path / "m.tdmodel", parts)
    with pytest.raises(InputError, match=r"m\.tdmodel"):
        Models.load(tmp_path / "m.tdmodel")
