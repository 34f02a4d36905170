import pytest

from tempdesk import formats


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def pairs_of(save):
    def pairs_of(name, content, **options):
        document = formats.read(save(name, content), formats.ReadOptions(**options))
        return [(segment.zh, segment.en) for segment in document.segments]

    return pairs_of


@pytest.fixture
def rewrite(save, tmp_path):
    """Saves a file with some segments' English replaced, and gives its bytes."""

    def rewrite(name, content, english, notes=None, **options):
        path, out, options = save(name, content), tmp_path / f"out-{name}", formats.ReadOptions(**options)
        segments = {segment.id: segment for segment in formats.read(path, options).segments}
        edits = [edit for id, new in english.items() for edit in formats.word_edits(id, segments[id].en, new)]
        formats.write(path, options, edits, out, notes=notes or {})
        return out.read_bytes()

    return rewrite
