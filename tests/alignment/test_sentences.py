from itertools import pairwise

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tempdesk import formats
from tempdesk.alignment.sentences import align, aligned, merge, split
from tempdesk.alignment.splitting import chinese_sentences, english_sentences
from tempdesk.errors import InputError
from tempdesk.formats import ReadOptions, Unaligned
from tests.formats.builders import docx_of, paragraph

STORY = [
    ("渡轮昨天因为大雾停航了。", "The ferry stopped running yesterday because of heavy fog."),
    (
        "三百名乘客在码头等了一夜，市政府给他们送来了食物和水。",
        "Some 300 passengers waited at the pier all night. The city government sent them food and water.",
    ),
    ("王医生很生气。他错过了女儿的婚礼。", "Dr. Wang was angry, because he missed his daughter's wedding."),
    ("“你们为什么不早点通知我们？”他问船长。", "“Why didn't you tell us earlier?” he asked the captain."),
    ("公司答应明年购买两艘新船。", "The company promised to buy two new ships next year."),
]
ZH, EN = "".join(zh for zh, _ in STORY), " ".join(en for _, en in STORY)


def pairs(zh, en):
    return [(link.zh.of(zh), link.en.of(en)) for link in align(zh, en)]


def pairs_in(path, options):
    return [(segment.zh, segment.en) for segment in formats.read(path, options).segments]


@pytest.fixture
def files(tmp_path):
    (tmp_path / "zh.txt").write_text(ZH, "gb18030")
    english = paragraph(STORY[0][1].replace("stopped", "|stopped|")) + paragraph(" ".join(en for _, en in STORY[1:]))
    (tmp_path / "en.docx").write_bytes(docx_of(english))
    return tmp_path / "zh.txt", ReadOptions(translation=str(tmp_path / "en.docx"))


def test_one_to_two_and_two_to_one():
    assert pairs(ZH, EN) == STORY


def test_an_omitted_sentence_stands_alone():
    extra = "当地小学的数学老师们上个月举办了一场音乐比赛，获奖的学生得到了鲜花、图书和一台电脑。"
    assert pairs(ZH.replace("公司", extra + "公司"), EN) == [*STORY[:4], (extra, ""), STORY[4]]


def test_a_long_text_stays_aligned_after_a_missing_chapter():
    zh = [f"第{n}号船在{1900 + n}年运来了{7 * n}吨煤。" for n in range(300)]
    en = [f"Ship {n} brought {7 * n} tons of coal in {1900 + n}." for n in range(300)]
    found = pairs("".join(zh), " ".join(en[:100] + en[160:]))
    assert set(zip(zh, en, strict=True)) - set(found) <= set(zip(zh[98:162], en[98:162], strict=True))


@given(st.text('他走了。！“”" \n3.', min_size=1), st.text('He left.?"” \n3', min_size=1))
def test_links_hold_all_the_text_once_and_in_order(zh, en):
    zh, en = "他" + zh, "He" + en
    links = align(zh, en)
    for text, spans in (zh, [link.zh for link in links]), (en, [link.en for link in links]):
        assert "".join("".join(span.of(text) for span in spans).split()) == "".join(text.split())
        assert all(first.end <= second.start for first, second in pairwise(spans))


def test_sentences_keep_their_closing_marks():
    zh, en = '标题\n他说："涨了3.5倍。"对吗？！', "Title\nHe said, “Ask Mr. Li. ” Right?"
    assert [span.of(zh) for span in chinese_sentences(zh)] == ["标题", '他说："涨了3.5倍。"', "对吗？！"]
    assert [span.of(en) for span in english_sentences(en)] == ["Title", "He said, “Ask Mr. Li. ”", "Right?"]


def test_wrapped_lines_end_no_sentence():
    sentence = "The ferry that had left the pier\nat dawn came back in the evening\n"
    sentence += "with its passengers and its cargo\nof coal."
    assert [span.of(sentence) for span in english_sentences(sentence)] == [sentence]


def test_an_aligned_pair_is_stored_saved_and_reopened(files):
    path, options = files
    with pytest.raises(Unaligned):
        formats.read(path, options)
    options = msgspec.json.decode(msgspec.json.encode(aligned(path, options)), type=ReadOptions)
    document = formats.read(path, options)
    edits = [e for s in document.segments for e in formats.word_edits(s.id, s.en, s.en.replace("ed ", "ed then "))]

    saved = formats.write(path, options, edits, document.paths[1], overwrite=True)

    assert pairs_in(path, saved.options) == [(zh, en.replace("ed ", "ed then ")) for zh, en in STORY]
    with pytest.raises(Unaligned, match="has changed since they were aligned"):
        formats.read(path, options)


def test_merge_and_split_undo_each_other(files):
    path, options = files[0], aligned(*files)
    merged = merge(options, 0)
    assert pairs_in(path, merged)[0] == (STORY[0][0] + STORY[1][0], f"{STORY[0][1]}\n{STORY[1][1]}")
    assert split(path, merged, 0, len(STORY[0][0]), len(STORY[0][1])) == options


def test_a_split_at_the_end_leaves_an_omission_that_cannot_be_typed_into(files, tmp_path):
    path = files[0]
    options = split(path, aligned(*files), 2, len("王医生很生气。"), len(STORY[2][1]))
    assert pairs_in(path, options)[2:4] == [("王医生很生气。", STORY[2][1]), ("他错过了女儿的婚礼。", "")]
    with pytest.raises(InputError, match="merge the segment"):
        formats.write(path, options, formats.word_edits("4", "", "Late."), tmp_path / "out.docx")
