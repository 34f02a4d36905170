from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QPoint, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontInfo, QImage
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest

from tempdesk.analysis import EventClass, Form, RelationType
from tempdesk.errors import InputError
from tempdesk.gui.actions import Command
from tempdesk.gui.workbench import drawing
from tempdesk.gui.workbench.images import save_figure
from tempdesk.gui.workbench.timeline import chart
from tempdesk.relations.timeline import Source

THREE = [
    ("他买了书。", "He bought a book."),
    ("他吃了饭。", "He ate <dinner>."),
    ("他去了学校。", "He went to school."),
]
VERBS = (0, "买"), (1, "吃"), (2, "去")


@pytest.fixture
def timeline(researcher):
    researcher.open(THREE)
    panel = researcher.panel("timeline")
    researcher.wait(lambda: panel.view.diagram)
    return panel


def relate(researcher, timeline, *relations):
    """Of three states, which allow every relation."""
    verbs, menus = [researcher.at(*verb) for verb in VERBS], researcher.bench.menus
    for verb in verbs:
        menus.set_class(verb, EventClass.STATE)
    for first, second, relation in relations:
        menus.set_relation(verbs[first], verbs[second], relation)
    given = {(*relation, Source.GIVEN) for relation in relations}
    researcher.wait(lambda: given <= {link[:4] for link in timeline.chart.links})
    return timeline.chart


def test_two_relations_give_a_third_and_an_order(researcher, timeline):
    drawn = relate(researcher, timeline, (0, 1, RelationType.AFTER), (1, 2, RelationType.AFTER))
    starts = [entry.mark.start for entry in drawn.entries]
    assert starts[0] > starts[1] > starts[2]
    assert not any(end for entry in drawn.entries for end in entry.open_ends)
    (inferred,) = (link for link in drawn.links if link.source is Source.INFERRED)
    assert timeline.view.diagram.describe(inferred, None)[1:] == [
        "It follows from:",
        "• 买 begins after 吃 is over",
        "• 吃 begins after 去 is over",
    ]
    timeline.inferred.setChecked(False)
    assert timeline.view.diagram.rect_of(inferred).isNull()


def test_an_order_that_nothing_settles_is_left_open(researcher, timeline):
    drawn = relate(researcher, timeline, (0, 1, RelationType.CONTAINS), (1, 2, RelationType.BEFORE))
    assert [entry.open_ends for entry in drawn.entries] == [(False, True), (False, False), (True, True)]
    assert "open: before, meets, overlaps" in timeline.view.diagram.describe(drawn.entries[0], drawn.entries[2])[1]


def test_a_contradiction_is_pointed_out_and_can_be_mended_from_its_link(researcher, timeline):
    before, after = RelationType.BEFORE, RelationType.AFTER
    relate(researcher, timeline, (0, 1, before), (1, 2, before), (0, 2, after))
    assert timeline.warning.isVisible() and "买 begins after 去 is over" in timeline.warning.text()
    timeline.show_conflict()
    assert timeline.view.selected.contradicts
    researcher.click(timeline.view, timeline.view.diagram.rect_of(timeline.view.selected).center())
    researcher.choose("Remove My Relation")
    researcher.wait(lambda: not timeline.warning.isVisible())


def test_events_and_text_follow_each_other(researcher, timeline):
    view = timeline.view
    researcher.click(view, view.diagram.rect_of(timeline.chart.entries[2]).center())
    assert researcher.session.focus[:2] == researcher.at(2, "去")
    researcher.session.go_to(1)
    researcher.wait(lambda: view.selected.words == ("他", "吃", "了饭。"))
    timeline.scope.setCurrentIndex(1)
    researcher.wait(lambda: [entry.english for entry in timeline.chart.entries] == ["ate"])
    researcher.user.window.commands[Command.CLOSE].trigger()
    assert view.diagram is None
    researcher.open([("青江大桥", "")])
    researcher.wait(lambda: view.diagram is None and "no verb" in view.empty_text)


def test_of_too_many_events_those_at_the_users_place_are_shown(researcher, timeline, monkeypatch):
    monkeypatch.setattr(chart, "MOST_EVENTS", 1)
    timeline.trust.setCurrentIndex(0)
    researcher.wait(lambda: timeline.chart.left_out == 2)
    researcher.session.go_to(2)
    researcher.wait(lambda: [entry.row for entry in timeline.chart.entries] == [2])


def test_figures_are_saved_with_text_as_text_and_for_print(researcher, timeline, tmp_path, monkeypatch):
    window = researcher.user.window
    window.commands[Command.THEME_DARK].trigger()
    monkeypatch.setattr(window, "save_path", lambda title, name, kinds: tmp_path / name)
    researcher.session.go_to(1)
    timeline.save_image()
    researcher.bench.save_arcs()
    for name, words in (("timeline.svg", ("吃", "bought", "inferred")), ("arcs.svg", ("他吃了饭", "买"))):
        researcher.wait((tmp_path / name).exists)
        text = "".join(ElementTree.parse(tmp_path / name).getroot().itertext())
        assert all(word in text for word in words)
        assert QSvgRenderer(str(tmp_path / name)).isValid()

    save_figure(tmp_path / "图.PNG", timeline.view.diagram)
    image = QImage(str(tmp_path / "图.PNG"))
    assert round(image.dotsPerMeterX() * 0.0254) == 300
    assert image.width() > 2 * timeline.view.diagram.size.width()
    assert image.pixelColor(0, 0).name() == "#ffffff"
    with pytest.raises(InputError, match=r"\.svg or \.png"):
        save_figure(tmp_path / "figure.jpg", timeline.view.diagram)


def test_a_drawings_text_has_the_size_that_was_measured(qapp, tmp_path):
    font = QFont(qapp.font().family())
    font.setPointSizeF(15.5)

    def paint(painter, colours):
        drawing.write(painter, QRectF(0, 0, 300, 40), "a < b", font, colours.text)

    save_figure(tmp_path / "text.svg", SimpleNamespace(size=QSizeF(300, 40), paint=paint))
    (text,) = ElementTree.parse(tmp_path / "text.svg").iterfind(".//{*}text")
    assert (text.text, float(text.get("font-size"))) == ("a < b", QFontInfo(font).pixelSize())


def test_the_strip_shows_where_the_english_drifts(researcher):
    researcher.open([("他昨天去了学校。", "He went to school."), ("他昨天去了学校。", "He goes to school.")])
    strip = researcher.bench.strip
    assert [strip.tenses(rows) for rows in strip.bands()] == [[(1, 0, 0), (1, 0, 0)], [(1, 0, 0), (0, 1, 0)]]
    assert [strip.drifts(rows) for rows in strip.bands()] == [False, True]
    QTest.mouseClick(strip, Qt.MouseButton.LeftButton, pos=QPoint(10, strip.height() - 12))
    assert researcher.session.focus.row == 1
    researcher.bench.menus.set_form(researcher.at(1, "去"), Form.SIMPLE_PRESENT)
    researcher.wait(lambda: not strip.drifts(range(1, 2)))
