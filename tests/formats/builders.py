"""Files of every format, made from pairs of texts. Where a format has tags or runs, each | in the English is one."""

import csv
import io
import json
from datetime import datetime
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import xlsxwriter

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
SDL = 'xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0"'
MEMOQ = 'xmlns:mq="MQXliff"'
PHRASE = 'xmlns:m="http://www.memsource.com/mxlf/2.0" m:level="2"'
PAIRS = [
    ("渡轮昨天停航了。", "The ferry |stops| running yesterday."),
    ("码头明年扩建。", 'The pier & its "annex" |grew|, next year.'),
    ("船长还在等消息。", "The captain is still waiting."),
]


def plain(text):
    return text.replace("|", "")


def tagged(text, tag):
    return escape(text).replace("|", tag)


def zipped(parts):
    content = io.BytesIO()
    with ZipFile(content, "w") as package:
        for name, data in parts.items():
            package.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return content.getvalue()


def unzipped(content):
    with ZipFile(io.BytesIO(content)) as package:
        return {name: package.read(name) for name in package.namelist()}


def tmx_of(units, declaration='<?xml version="1.0"?>'):
    return f'{declaration}\r\n<!DOCTYPE tmx SYSTEM "tmx14.dtd">\r\n<tmx><header/><body>\r\n{units}</body></tmx>\r\n'


def tu(**texts):
    variants = (f"<tuv xml:lang='{code.replace('_', '-')}'><seg>{text}</seg></tuv>" for code, text in texts.items())
    return f"<tu>{''.join(variants)}</tu>\r\n"


def tmx(pairs):
    units = "".join(tu(EN_gb=tagged(en, "<ph x='1'>&lt;br></ph>"), zh_Hans=zh) for zh, en in pairs)
    return tmx_of(units, '<?xml version="1.0" encoding="utf-16"?>').encode("utf-16")


def xliff_of(units, namespace="", source="zh-CN", target="en-US"):
    return (
        f'<?xml version="1.0"?>\n<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" {namespace}>'
        f'<file original="C:\\jobs\\ferry.docx" source-language="{source}" target-language="{target}">'
        f"<body>\n{units}</body></file></xliff>"
    ).encode()


def trans_units(pairs, spell):
    return "".join(
        f'<trans-unit id="{n}"><source>{zh}</source><target>{spell(en)}</target></trans-unit>\n'
        for n, (zh, en) in enumerate(pairs, 1)
    )


def xliff1(pairs):
    return xliff_of(trans_units(pairs, lambda en: tagged(en, '<x id="1"/>')))


def cdata(pairs):
    return xliff_of(trans_units(pairs, lambda en: f"<![CDATA[{en.replace('|', ']]><!-- - --><![CDATA[')}]]>"))


def xliff2_of(units):
    return (
        '<x:xliff xmlns:x="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="zho" trgLang="en">'
        f'<x:file id="f">{units}</x:file></x:xliff>'
    ).encode()


def xliff2(pairs):
    tag = '<x:ph id="1"/>'
    segments = (
        f"<x:segment><x:source>{zh}</x:source><x:target>{tagged(en, tag)}</x:target></x:segment>" for zh, en in pairs
    )
    return xliff2_of(f'<x:unit id="u">{"".join(segments)}</x:unit>')


def sdlxliff(pairs, definitions="", target="en-US"):
    def marks(texts):
        return " ".join(f'<g id="9"><mrk mtype="seg" mid="{n}">{text}</mrk></g>' for n, text in enumerate(texts, 1))

    sources, targets = marks(zh for zh, _ in pairs), marks(tagged(en, '<x id="1"/>') for _, en in pairs)
    definitions = definitions or "".join(f'<sdl:seg id="{n + 1}" conf="Draft"/>' for n in range(len(pairs)))
    unit = f"<source/><seg-source>{sources}</seg-source><target>{targets}</target>"
    unit += f"<sdl:seg-defs>{definitions}</sdl:seg-defs>"
    return xliff_of(f'<trans-unit id="a1">{unit}</trans-unit>', SDL, target=target)


def sdlppx(pairs):
    untranslated = sdlxliff([(zh, "") for zh, _ in pairs], target="")
    return zipped({"job.sdlproj": "<p/>", "zh-CN/a.sdlxliff": untranslated, "en-US/a.sdlxliff": sdlxliff(pairs)})


def mqxliff(pairs):
    return xliff_of(trans_units(pairs, lambda en: tagged(en, '<bpt id="1">{}</bpt>')), MEMOQ)


def mqxlz(pairs):
    return zipped({"document.mqxliff": mqxliff(pairs), "skeleton.xml": "<skeleton/>"})


def mxliff(pairs):
    return xliff_of(trans_units(pairs, lambda en: tagged(en, "{1}")), PHRASE)


def delimited(pairs, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([("Source", "Target", "Notes"), *((zh, plain(en), "") for zh, en in pairs)])
    return text.getvalue()


def jsonl(pairs, ascii_only=False):
    records = ({"meta": {"en": "decoy"}, "zh": zh, "en": plain(en)} for zh, en in pairs)
    return "".join(json.dumps(record, ensure_ascii=ascii_only) + "\n" for record in records).encode()


def alternating(pairs):
    return "".join(f"{zh}\r\n{plain(en)}\r\n\r\n" for zh, en in pairs).encode("utf-8-sig")


def srt(pairs):
    cues = (
        f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{zh}\n{en.replace('|', '<i>')}\n"
        for n, (zh, en) in enumerate(pairs, 1)
    )
    return "\n".join(cues).encode()


def workbook(fill):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2024, 1, 1)})
        fill(book)
    return content.getvalue()


def xlsx(pairs):
    def fill(book):
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        sheet.write_row(0, 0, ["中文", "English", "Status", "Comment"])
        sheet.insert_textbox(0, 6, "For the client")
        for row, (zh, en) in enumerate(pairs, 1):
            sheet.write_string(row, 0, zh)
            if len(runs := list(filter(None, en.split("|")))) > 1:
                sheet.write_rich_string(row, 1, runs[0], bold, *runs[1:])
            elif runs:
                sheet.write_string(row, 1, runs[0])

    return workbook(fill)


def docx_of(body):
    link = f'<Relationship Id="r1" Type="{RELATIONSHIPS}/officeDocument" Target="/word/document.xml"/>'
    document = f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'
    parts = {"_rels/.rels": f"<Relationships>{link}</Relationships>", "word/media/logo.png": b"\x89PNG"}
    return zipped(parts | {"word/document.xml": document})


def paragraph(text):
    """Every other run is bold."""
    texts = enumerate(text.split("|") if text else ())
    runs = (f"<w:r><w:rPr>{'<w:b/>' * (n % 2)}</w:rPr><w:t>{escape(run)}</w:t></w:r>" for n, run in texts)
    return f"<w:p>{''.join(runs)}</w:p>"


def table(rows):
    """A cell is a text, or the XML of its paragraphs."""
    cells = ("".join(f"<w:tc>{cell if cell[:3] == '<w:' else paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def word_table(pairs):
    return docx_of(
        table([("ID", "Source", "Target", "Comment"), *((str(n), *pair, "") for n, pair in enumerate(pairs, 1))])
    )


def word_text(pairs):
    return docx_of("".join(paragraph(text) for pair in pairs for text in pair))


BUILDERS = {
    "a.tmx": tmx,
    "a.xlf": xliff1,
    "cdata.xlf": cdata,
    "two.xliff": xliff2,
    "a.sdlxliff": sdlxliff,
    "a.sdlppx": sdlppx,
    "a.mqxliff": mqxliff,
    "a.mqxlz": mqxlz,
    "a.mxliff": mxliff,
    "a.csv": lambda pairs: delimited(pairs).encode("gb18030"),
    "quoted.csv": lambda pairs: delimited(pairs, delimiter=";", quoting=csv.QUOTE_ALL).encode(),
    "excel.tsv": lambda pairs: delimited(pairs, delimiter="\t").encode("utf-16"),
    "raw.tsv": lambda pairs: "".join(f"{zh}\t{plain(en)}\n" for zh, en in pairs).encode(),
    "a.jsonl": jsonl,
    "ascii.jsonl": lambda pairs: jsonl(pairs, ascii_only=True),
    "a.txt": alternating,
    "a.srt": srt,
    "a.xlsx": xlsx,
    "table.docx": word_table,
    "text.docx": word_text,
}
