from datetime import date

import pytest

from tempdesk import formats
from tempdesk.document import Tag
from tempdesk.errors import InputError
from tempdesk.formats import Ambiguous, ReadOptions
from tests.formats import builders as b

PAIRS = [("他昨天走了。", "He left, at last."), ("她明天来。", "She will come.")]
ROWS = "他昨天走了。\tHe left, at last.\n她明天来。\tShe will come.\n"


@pytest.mark.parametrize(
    "text",
    [
        ROWS,
        "Weekly report\n\nSOURCE \ttarget (en-GB)\n" + ROWS + "\t\n\n",
        "原文\t译文\r\n" + ROWS.replace("\n", "\r\n"),
        "English\tChinese\n" + ROWS,
        "left\tright\n" + ROWS,
        "源语言\t中文\n目标语言\t英文\n序号\t原文\t译文\n1\t" + ROWS.replace("\n她", "\n2\t她"),
        "文件名\tferry.docx\t状态\t完成\n请勿改动格式。\n原文\t译文\n" + ROWS,
        "Weekly report\n" + ROWS,
        ROWS.replace("\t", ";"),
        ROWS.replace("\n", "\r"),
        "sep=|\n" + ROWS.replace("\t", "|"),
        '"He left, at last.",他昨天走了。\nShe will come.,她明天来。',
        'id, zh, en\n7, 他昨天走了。, "He left, at last."\n8, 她明天来。, She will come.\n',
        '\ts_1\t他昨天走了。\t"He left, at last."\n\ts_2\t她明天来。\tShe will come.\n',
        "zh\ten\n" + ROWS.replace("\n她", "\nzh\ten\n她"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text, pairs_of):
    assert pairs_of("a.CSV", text) == PAIRS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gb18030", "cp950"])
def test_encodings_are_detected(encoding, pairs_of):
    pair = ("我們昨天在碼頭等了很久，船終於開過來了。", "We waited at the pier for a long time.")
    assert pairs_of("a.tsv", ("\t".join(pair) + "\n").encode(encoding)) == [pair]


@pytest.mark.parametrize("english", [['"Go," he said.', "Yes."], ['"Go.', 'Now."'], ['"Go."', "Yes."]])
def test_quotation_marks_in_plain_tsv_are_text(english, pairs_of):
    pairs = list(zip(["“走吧。”", "好的。"], english, strict=True))
    assert pairs_of("a.tsv", "".join(f"{zh}\t{en}\n" for zh, en in pairs)) == pairs


def test_an_unquoted_comma_is_not_taken_for_the_end_of_a_sentence(pairs_of):
    with pytest.raises(InputError, match="line 2: more cells"):
        pairs_of("a.csv", "zh,en\n" + ROWS.replace("\t", ","))


def test_other_columns_are_understood_or_kept(save):
    text = "ID\tFile\t中文\tEnglish\tStatus\tGenre\nk9\tferry\t他走了。\tHe left.\tLocked\tnews\n\t\t\tStray\n"
    document = formats.read(save("a.tsv", text))
    (s,) = document.segments
    assert (s.id, s.doc, s.status, s.locked, s.metadata) == ("k9", "ferry", "Locked", True, (("Genre", "news"),))
    assert [skipped.place for skipped in document.skipped] == ["line 3"]


def test_a_chinese_status_can_lock_a_row(save):
    statuses = {"锁定": True, "已鎖定": True, "未锁定": False, "解除锁定": False}
    text = "原文\t译文\t状态\n" + "".join(f"他走了。\tHe left.\t{status}\n" for status in statuses)
    assert {s.status: s.locked for s in formats.read(save("a.tsv", text)).segments} == statuses


def test_two_translations_need_a_choice(save):
    path = save("a.tsv", "他走了。\tHe left.\tHe has gone.\n她来了。\tShe came.\tShe is here.\n")
    with pytest.raises(Ambiguous, match="columns B and C each hold English"):
        formats.read(path)
    preview = formats.preview(path)
    assert "B and C" in preview.problem
    assert (preview.encoding, preview.rows[1].cells[2]) == ("UTF-8", "She is here.")
    assert formats.preview(path, ReadOptions(columns=(0, 2))).segments[0].en == "He has gone."


def test_a_short_row_gets_its_missing_cell(rewrite):
    assert (
        rewrite("a.csv", "zh,id,en\n走了\n来了,2,Came\n", {"1": "Left, then"}).decode().splitlines()[1]
        == '走了,,"Left, then"'
    )


def test_rows_of_any_table_come_with_their_lines(save):
    rows = formats.read_rows(save("a.csv", 'text,label\n\n"two\nlines",x\nlast,y\n'))
    assert [(row.number, list(row.cells)) for row in rows[1:]] == [(3, ["two\nlines", "x"]), (5, ["last", "y"])]


def test_every_bilingual_sheet_is_read(save):
    def fill(book):
        book.add_worksheet("About").write(0, 0, "请勿改动格式")
        for name, pair in zip(["One", "Two", "Old"], [*PAIRS, PAIRS[0]], strict=True):
            sheet = book.add_worksheet(name)
            sheet.write_row(2, 1, [*pair, 2.5])
            sheet.write_datetime(2, 4, date(2024, 3, 9), book.add_format({"num_format": "dd/mm/yyyy"}))
        sheet.hide()

    path = save("a.xlsx", b.workbook(fill))
    document = formats.read(path)
    assert [(s.doc, s.number, s.en) for s in document.segments] == [
        ("One", "3", PAIRS[0][1]),
        ("Two", "3", PAIRS[1][1]),
    ]
    assert document.segments[0].metadata == (("D", "2.5"), ("E", "2024-03-09"))
    assert {skipped.place for skipped in document.skipped} == {"About", "Old"}
    assert formats.preview(path).sheets == ("About", "One", "Two")
    assert [s.en for s in formats.read(path, ReadOptions(sheet="Two")).segments] == [PAIRS[1][1]]


def test_a_shared_string_changes_in_one_cell_and_a_formula_is_locked(save, rewrite):
    def fill(book):
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["他走了。", "他走。", "他去。"])
        sheet.write_column(0, 1, ["He goes.", "He goes."])
        sheet.write_formula(2, 1, "=B2", None, "He goes.")

    segments = formats.read(save("b.xlsx", rewrite("a.xlsx", b.workbook(fill), {"1": "=He went."}))).segments
    assert [(s.en, s.locked) for s in segments] == [("=He went.", False), ("He goes.", False), ("He goes.", True)]


def test_excel_runs_keep_their_formatting(rewrite):
    sheet = b.unzipped(rewrite("a.xlsx", b.xlsx(b.PAIRS), {"1": "The ferry stopped running yesterday."}))
    bold_run = sheet["xl/worksheets/sheet1.xml"].decode().partition("<b/>")[2].partition("</r>")[0]
    assert bold_run.endswith(">stopped</t>")


def test_word_runs_keep_their_formatting_and_their_spaces(rewrite):
    saved = rewrite("a.docx", b.word_table(b.PAIRS), {"1": "The ferry had stopped running yesterday."})
    xml = b.unzipped(saved)["word/document.xml"].decode()
    assert '<w:b/></w:rPr><w:t xml:space="preserve">had stopped</w:t>' in xml


def test_a_trados_review_table(save):
    def run(text, style=""):
        return f'<w:r><w:rPr><w:rStyle w:val="{style}"/></w:rPr><w:t>{text}</w:t></w:r>'

    tracked = f"<w:del><w:r><w:delText>goes</w:delText></w:r></w:del><w:ins>{run('went')}</w:ins>"
    target = f"<w:p>{run('He ')}{run('&lt;5&gt;', 'Tag')}{tracked}</w:p>"
    id = f"<w:p>{run('12')}{run('0f3a-77', 'TransUnitID')}</w:p>"
    rows = [("Segment ID", "Segment status", "Source segment", "Target segment"), (id, "Draft (0%)", "他走了", target)]
    (s,) = formats.read(save("a.docx", b.docx_of(b.table(rows)))).segments
    assert (s.id, s.status, s.en, s.en_tags) == ("12", "Draft (0%)", "He went", (Tag(3, "<5>"),))


def test_a_phrase_table_runs_on_through_several(save):
    header = b.table([("ID", "ICU", "#", "Source (zh-cn)", "Target (en)", "", "Comment")])
    bodies = (b.table([(f"job:{n}", "", str(n + 1), "{1}" + zh, en, "MT", "")]) for n, (zh, en) in enumerate(PAIRS))
    content = b.docx_of(b.table([("Do not change this table",)]) + header + "".join(bodies))
    segments = formats.read(save("a.docx", content)).segments
    assert [(s.id, s.number, s.zh, s.en) for s in segments] == [("job:0", "1", *PAIRS[0]), ("job:1", "2", *PAIRS[1])]
