import pytest

from tempdesk import formats
from tempdesk.document import Edit
from tempdesk.errors import InputError
from tempdesk.formats import Ambiguous, Layout, ReadOptions, Unaligned

LEFT, CAME = ("他走了。", "He left."), ("她来了。", "She came.")


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("他走了。\nHe left.\n她来了。\nShe came.", [LEFT, CAME]),
        ("He left.\n\n他走了。\n\nShe came.\n\n她来了。\n", [LEFT, CAME]),
        ("他走了。\tHe left.\n她来了。\tShe came.", [LEFT, CAME]),
        ("告别\n\nHe left.\n他走了。\n\nShe came.\n她来了。", [("告别", ""), LEFT, CAME]),
        ("他走了。\nHe left.\n没翻译。\n她来了。\nShe came.", [LEFT, ("没翻译。", ""), CAME]),
        ("他昨天\n走了。\n\nHe left\nyesterday.\n", [("他昨天\n走了。", "He left\nyesterday.")]),
        ("请运行 git pull。\nHe wrote 你好 on the wall.", [("请运行 git pull。", "He wrote 你好 on the wall.")]),
        ("他走了。\n她来了。\n2024\n", [("他走了。", ""), ("她来了。", ""), ("2024", "")]),
    ],
)
def test_pasted_text(text, pairs):
    assert [(s.zh, s.en) for s in formats.read_text(text).segments] == pairs


def test_a_line_too_many_needs_a_choice():
    text = "标题\nHe left.\n他走了。\nShe came.\n她来了。"
    with pytest.raises(Ambiguous, match="comes first"):
        formats.read_text(text)
    assert formats.read_text(text, ReadOptions(layout=Layout.ENGLISH_FIRST)).segments[1].en == "He left."


@pytest.mark.parametrize("count", [5, 50])
def test_a_text_followed_by_its_translation_is_not_paired_at_the_seam(count):
    with pytest.raises(Ambiguous, match="do not alternate"):
        formats.read_text("他走了。\n" * count + "He left.\n" * count)


def test_subtitles_with_two_english_lines(rewrite, pairs_of):
    text = "7\r\n00:00:01,000 --> 00:00:02,000\r\n{\\an8}他走了\r\nHe has\r\n<i>gone</i>\r\n\r\n"
    text += "8\r\n00:00:03,000 --> 00:00:04,000\r\n♪\r\n"
    assert pairs_of("a.srt", text) == [("他走了", "He has\ngone")]
    assert rewrite("a.srt", text, {"7": "He had\nleft"}).decode() == text.replace("has", "had").replace("gone", "left")


def test_json_lines_keep_their_ids_and_other_keys(save):
    text = '{"id": 4, "doc": "d", "zh": "走", "n": [1]}\n\n{"ID": "4", "ZH": "来", "en": null}\n{"zh": "去"}'
    segments = formats.read(save("a.jsonl", text)).segments
    assert [(s.id, s.doc, s.metadata) for s in segments] == [
        ("4", "d", (("n", "[1]"),)),
        ("4#2", "", ()),
        ("3", "", ()),
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", '{"zh": "序"}\n{"id": 1, "zh": "走"}\n{"id": 1, "zh": "来"}\n{"id": "1#3", "zh": "去"}'),
        ("a.tsv", "id\tzh\n\t序\n1\t走\n1\t来\n1#3\t去"),
    ],
)
def test_a_made_up_id_never_displaces_a_real_one(name, text, save):
    assert [s.id for s in formats.read(save(name, text)).segments] == ["1#2", "1", "1#4", "1#3"]


def test_every_json_row_is_a_segment(pairs_of):
    text = '{"zh": null}\n{"zh": "", "en": "Stray"}\n' * 10 + '{"zh": "走", "en": NaN, "score": Infinity}'
    assert pairs_of("a.jsonl", text) == [("", ""), ("", "Stray")] * 10 + [("走", "")]
    assert pairs_of("a.jsonl", '{"zh": ""}') == [("", "")]


def test_the_json_key_in_lower_case_outranks_its_twin(rewrite):
    text = '{"id": 1, "ID": 2, "zh": "走", "en": "Goes", "EN": "Other"}'
    assert rewrite("a.jsonl", text, {"1": "Went"}).decode() == text.replace("Goes", "Went")


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.srt", "1\r\n0:00:01,000 --> 0:00:02,000\r\n他走了\r\n{}\r\n"), ("a.txt", "他走了。\r\n\r\n{}\r\n")],
)
@pytest.mark.parametrize("english", ["He left home.", "He had left home."])
def test_a_fix_may_run_over_a_line_break(name, text, english, rewrite):
    assert rewrite(name, text.format("He will\r\nleave home."), {"1": english}).decode() == text.format(english)


def test_two_files_pair_in_either_order_and_the_english_is_saved(save, tmp_path):
    zh, en = save("zh.txt", "他走了。\n她来了。\n\n".encode("gb18030")), save("en.txt", "He leaves.\r\n\r\nShe came.")
    for first, second in (zh, en), (en, zh):
        options = ReadOptions(translation=str(second))
        document = formats.read(first, options)
        assert document.paths == (zh, en)
        assert [(s.zh, s.en) for s in document.segments] == [("他走了。", "He leaves."), CAME]
        formats.write(first, options, [Edit(3, 9, "1", "leaves", "left")], tmp_path / "out.txt")
        assert (tmp_path / "out.txt").read_bytes() == b"He left.\r\n\r\nShe came."
        with pytest.raises(InputError, match="is the Chinese file"):
            formats.write(first, options, [], zh, overwrite=True)


@pytest.mark.parametrize("encoding", ["cp1252", "gb18030"])
def test_an_english_file_may_be_in_a_windows_code_page(encoding, save, pairs_of):
    english = "She didn’t come to the cafe, and he said “fine” and went home by the last ferry of the day."
    translation = save("en.txt", english.encode(encoding))
    assert pairs_of("zh.txt", "她没来咖啡馆，他说好。", translation=str(translation))[0][1] == english


@pytest.mark.parametrize(
    ("zh", "en", "message"),
    [
        ("一。\n二。\n三。", "One.\nTwo.", "has 3 lines of text, but en.txt has 2"),
        ("一。\n\n二。\n三。", "One.\nTwo.\n\nThree.", "blank lines"),
    ],
)
def test_files_whose_lines_differ_are_not_paired(zh, en, message, save, pairs_of):
    with pytest.raises(Unaligned, match=message):
        pairs_of("zh.txt", zh, translation=str(save("en.txt", en)))


def test_folders_give_their_readable_files(save, tmp_path):
    (tmp_path / "sub").mkdir()
    wanted = [save("a.TMX", ""), save("sub/b.docx", "")]
    for name in "sub/~$b.docx", ".hidden.txt", "photo.png":
        save(name, "")
    assert formats.find_files([tmp_path, wanted[0]]) == wanted
