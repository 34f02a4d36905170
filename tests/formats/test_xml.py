import pytest

from tempdesk import formats
from tempdesk.document import Tag
from tempdesk.formats import Note, ReadOptions
from tests.formats import builders as b


@pytest.fixture
def segments(save):
    return lambda name, content: formats.read(save(name, content)).segments


def test_tmx_picks_its_two_languages_and_counts_what_it_skips(save):
    units = b.tu(fr="Il part.", en_US="He left.", ZH_tw="他走了。") + b.tu(en="Alone.") + b.tu(cmn="好。")
    document = formats.read(save("a.tmx", b.tmx_of(units)))
    assert [(s.id, s.zh, s.en) for s in document.segments] == [("1", "他走了。", "He left."), ("3", "好。", "")]
    assert [(s.place, s.reason) for s in document.skipped] == [("unit 2", "no Chinese text")]
    assert document.independent


def test_native_code_is_a_tag_and_not_text(segments):
    english = '<bpt i="1">&lt;b></bpt>Go<ept i="1">&lt;/b></ept> <ph x="2">img <sub>alt</sub></ph><hi x="3">now</hi>'
    (segment,) = segments("a.tmx", b.tmx_of(b.tu(zh="现在走。", en=english)))
    assert segment.en == "Go now"
    assert segment.en_tags == (Tag(0, "<1>"), Tag(2, "</1>"), Tag(3, "<2/>"), Tag(3, "<3>"), Tag(6, "</3>"))


def test_a_fix_across_a_tag_keeps_each_word_on_its_side(rewrite):
    content = b.tmx_of(b.tu(zh="它建成了。", en="It is <hi>being built</hi> &#x41;.\r\nYes"))
    expected = content.replace("is <hi>being", "had <hi>been")
    assert rewrite("a.tmx", content, {"1": "It had been built A.\nYes"}).decode() == expected


def test_a_file_declared_gb2312_may_hold_more(rewrite):
    content = b.tmx_of(b.tu(zh="王镕昨天到了𠮷祥镇。", en="Wang arrives."), '<?xml version="1.0" encoding="GB2312"?>')
    saved = rewrite("a.tmx", content.encode("gb18030"), {"1": "Wáng arrived."})
    assert saved.decode("gb18030") == content.replace("Wang arrives", "W&#225;ng arrived")


def test_a_reference_to_a_control_character_is_read_and_kept(rewrite):
    content = "\n" + b.tmx_of(b.tu(zh="他走了。", en="He&#x1F;goes."))
    assert rewrite("a.tmx", content, {"1": "He\twent."}).decode() == content.replace("goes", "went")


def test_a_long_memory_is_read_and_edited_across_chunks(rewrite, segments):
    content = b.tmx_of("".join(b.tu(zh=f"第{n}班船到了。", en=f"Boat {n} &amp; co arrive.") for n in range(1500)))
    assert len(segments("a.tmx", content)) == 1500
    saved = rewrite("a.tmx", content, {str(n + 1): f"Boat {n} & co arrived." for n in range(1500)})
    assert saved.decode() == content.replace("arrive.", "arrived.")


def test_xliff_states_locks_and_matches(segments):
    units = """<group translate="no"><trans-unit id="a"><source>锁住</source>
        <target>Locked</target></trans-unit></group>
        <trans-unit id="a"><source>走了</source><target state="new" state-qualifier="leveraged-mt">Left</target>
        <alt-trans><source>来了</source><target>Came</target></alt-trans></trans-unit>"""
    found = [(s.id, s.en, s.locked, s.status, s.origin, s.doc) for s in segments("a.xlf", b.xliff_of(units))]
    assert found == [("a", "Locked", True, "", "", "ferry.docx"), ("a#2", "Left", False, "new", "mt", "ferry.docx")]


def test_an_english_source_is_edited_in_both_its_copies(rewrite):
    unit = """<trans-unit id="1"><source>It rains. He goes.</source>
        <seg-source><mrk mtype="seg" mid="1">It rains.</mrk> <mrk mtype="seg" mid="2">He goes.</mrk></seg-source>
        <target><mrk mtype="seg" mid="2">他走了。</mrk><mrk mtype="seg" mid="1">下雨了。</mrk></target></trans-unit>"""
    content = b.xliff_of(unit, source="en", target="zh")
    assert rewrite("a.xlf", content, {"1:2": "He went."}) == content.replace(b"goes", b"went")


@pytest.mark.parametrize("target", ["", "<target/>"])
def test_a_missing_target_is_added(rewrite, target):
    unit = '<trans-unit id="1"><source>走了</source>{}<note>n</note></trans-unit>'
    saved = rewrite("a.xlf", b.xliff_of(unit.format(target)), {"1": "Left"})
    assert saved == b.xliff_of(unit.format("<target>Left</target>"))


def test_trados_states_and_tracked_changes(segments):
    definitions = '<sdl:seg id="1" conf="Draft" origin="nmt"/><sdl:seg id="2" locked="true" origin="tm"/>'
    tracked = b'<mrk mtype="x-sdl-deleted">goes</mrk><mrk mtype="x-sdl-added">went</mrk>'
    content = b.sdlxliff([("他走了。", "He WENT."), ("好。", "Fine.")], definitions).replace(b"WENT", tracked)
    found = [(s.id, s.en, s.status, s.origin, s.locked) for s in segments("a.sdlxliff", content)]
    assert found == [("1", "He went.", "Draft", "mt", False), ("2", "Fine.", "", "tm", True)]


def test_a_package_of_several_files_keeps_them_apart(save):
    files = {"en-US/a.sdlxliff": b.sdlxliff(b.PAIRS[:1]), "en-US/b.sdlxliff": b.sdlxliff(b.PAIRS[1:2])}
    document = formats.read(save("a.sdlrpx", b.zipped(files | {"fr/a.sdlxliff": b.sdlxliff(b.PAIRS, target="fr")})))
    assert [(s.id, s.number, s.doc) for s in document.segments] == [
        ("en-US/a:1", "1", "en-US/a"),
        ("en-US/b:1", "1", "en-US/b"),
    ]
    assert [skipped.place for skipped in document.skipped] == ["fr/a.sdlxliff"]


def test_memoq_history_is_no_segment(segments):
    unit = """<trans-unit id="4" mq:locked="locked" mq:status="MachineTranslated">
        <source>走了</source><target>Left</target>
        <mq:minorversions><mq:historical-unit><source>旧</source><target>Old</target></mq:historical-unit>
        </mq:minorversions>
        </trans-unit>"""
    assert [(s.en, s.locked, s.origin) for s in segments("a.mqxliff", b.xliff_of(unit, b.MEMOQ))] == [
        ("Left", True, "mt")
    ]


def test_phrase_tags_are_text_and_its_numbers_start_at_one(segments):
    unit = """<trans-unit id="job:0" m:locked="true" m:trans-origin="mt"><source>{1}走了</source>
        <target>{1}He {b&gt;left&lt;b}</target></trans-unit>"""
    (segment,) = segments("a.mxliff", b.xliff_of(unit, b.PHRASE))
    assert (segment.number, segment.zh, segment.en, segment.locked, segment.origin) == (
        "1",
        "走了",
        "He left",
        True,
        "mt",
    )
    assert segment.en_tags == (Tag(0, "{1}"), Tag(3, "{b>"), Tag(7, "<b}"))


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("a.xlf", "translated"),
        ("two.xliff", "reviewed"),
        ("a.sdlppx", "Translated"),
        ("a.mqxliff", "ManuallyConfirmed"),
        ("a.mxliff", "Confirmed"),
        ("a.xlsx", "Confirmed"),
        ("a.jsonl", "Confirmed"),
    ],
)
def test_a_confirmation_is_written_in_the_format_s_own_terms(name, status, save, tmp_path):
    path, out = save(name, b.BUILDERS[name](b.PAIRS)), tmp_path / f"out-{name}"
    first, second, _ = formats.read(path).segments
    assert not formats.write(path, ReadOptions(), [], out, notes={first.id: Note(confirmed=True)}).unwritten_notes
    assert [segment.status for segment in formats.read(out).segments[:2]] == [status, second.status]


def test_a_confirmation_does_not_undo_an_approval(rewrite):
    content = b.sdlxliff(b.PAIRS[:1], '<sdl:seg id="1" conf="ApprovedSignOff"/>')
    assert rewrite("a.sdlxliff", content, {}, {"1": Note(confirmed=True)}) == content
