from tempdesk.files import finished_files, replacing


def test_a_file_is_listed_only_once_it_is_written(tmp_path):
    with replacing(tmp_path / "sample.json") as temporary:
        temporary.write_bytes(b"{}")
        assert list(finished_files(tmp_path, ".json")) == []
    assert list(finished_files(tmp_path, ".json")) == [tmp_path / "sample.json"]
