"""Colours, icons and the style sheet, in light and dark. No meaning rests on colour alone."""

import tomllib
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from string import Template
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from tempdesk.analysis import Role, Tense
from tempdesk.paths import RESOURCES

ICONS = RESOURCES / "icons"


@dataclass(frozen=True, eq=False)
class Colours:
    window: QColor
    paper: QColor
    line: QColor
    border: QColor
    text: QColor
    muted: QColor
    faint: QColor
    accent: QColor
    on_accent: QColor
    selection: QColor
    hover: QColor
    fault: QColor
    fault_tint: QColor
    good: QColor
    notice_tint: QColor
    marker: QColor
    connective: QColor
    past: QColor
    present: QColor
    future: QColor

    def of_role(self, role: Role) -> QColor:
        return self.marker if role is Role.TENSE_ASPECT else self.connective

    def of_tense(self, tense: Tense | None) -> QColor:
        return {Tense.PAST: self.past, Tense.PRESENT: self.present, Tense.FUTURE: self.future, None: self.muted}[tense]


_LIGHT_AND_DARK = {
    "window": ("#f4f5f8", "#1b1e24"),
    "paper": ("#ffffff", "#23272f"),
    "line": ("#e6e8ee", "#30353f"),
    "border": ("#cfd4dd", "#444b58"),
    "text": ("#1c2230", "#e4e7ed"),
    "muted": ("#646d7e", "#9ba4b4"),
    "faint": ("#a3aab7", "#687183"),
    "accent": ("#2b62d9", "#6a9bff"),
    "on_accent": ("#ffffff", "#10141c"),
    "selection": ("#eff4ff", "#29334a"),
    "hover": ("#e7eaf0", "#323844"),
    "fault": ("#c9302c", "#ff7f76"),
    "fault_tint": ("#fef3f2", "#38292d"),
    "good": ("#17794a", "#5bcb92"),
    "notice_tint": ("#fff7e0", "#3a3422"),
    "marker": ("#0a84d0", "#5ab8f5"),
    "connective": ("#d99000", "#f0bb4a"),
    "past": ("#6941c6", "#b9a0fa"),
    "present": ("#08776c", "#4fd0c0"),
    "future": ("#b4470f", "#f7a26b"),
}
LIGHT, DARK = (Colours(**{name: QColor(pair[side]) for name, pair in _LIGHT_AND_DARK.items()}) for side in (0, 1))


def colours() -> Colours:
    """The colours in use. Ask at each painting: a change of theme reaches widgets as a PaletteChange event."""
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def tint(colour: QColor, opacity: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(opacity)
    return faded


def icon(name: str, colour: QColor | None = None) -> QIcon:
    """One of resources/icons/icons.toml, by default in the colour of text."""
    return _icon(name, (colour or colours().text).name())


def apply(scheme: Qt.ColorScheme) -> None:
    """An unknown scheme follows the system's."""
    application = cast(QApplication, QApplication.instance())
    hints = application.styleHints()
    hints.setColorScheme(scheme)
    chosen = DARK if Qt.ColorScheme.Dark in (scheme, hints.colorScheme()) and scheme != Qt.ColorScheme.Light else LIGHT
    application.setPalette(_palette(chosen))
    names = {field.name: getattr(chosen, field.name).name() for field in fields(chosen)}
    sheet = Template(Path(__file__).with_name("style.qss").read_text(encoding="utf-8"))
    size = application.font().pointSizeF()
    sizes = {"small": size * 0.9, "large": size * 1.35, "huge": size * 2.6}
    if (filled := sheet.substitute(names, icons=ICONS.as_posix(), **sizes)) != application.styleSheet():
        application.setStyleSheet(filled)


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(c.window, c.window)
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), c.text),
        ((role.Base, role.Button, role.ToolTipBase), c.paper),
        ((role.AlternateBase,), c.window),
        ((role.Highlight, role.Accent, role.Link), c.accent),
        ((role.HighlightedText,), c.on_accent),
        ((role.PlaceholderText,), c.muted),
        ((role.Mid, role.Dark), c.border),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, c.faint)
    return palette


@cache
def _paths() -> dict[str, str]:
    return tomllib.loads((ICONS / "icons.toml").read_text(encoding="utf-8"))


@cache
def _icon(name: str, colour: str) -> QIcon:
    drawn = QIcon()
    for mode, opacity in ((QIcon.Mode.Normal, 1), (QIcon.Mode.Disabled, 0.3)):
        renderer = QSvgRenderer(
            f'<svg viewBox="0 0 24 24"><path d="{_paths()[name]}" fill="none" stroke="{colour}" opacity="{opacity}"'
            ' stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/></svg>'.encode()
        )
        for size in (18, 36, 72):
            pixmap = QPixmap(size, size)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                renderer.render(painter)
            drawn.addPixmap(pixmap, mode)
    return drawn
