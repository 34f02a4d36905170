"""Chinese fonts by script and platform. Left to fallback, Simplified text may get Japanese glyphs."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication

_SIMPLIFIED = ("Microsoft YaHei UI", "Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Noto Sans SC",
               "Source Han Sans SC", "WenQuanYi Micro Hei")  # fmt: skip
_TRADITIONAL = ("Microsoft JhengHei UI", "Microsoft JhengHei", "PingFang TC", "Noto Sans CJK TC", "Noto Sans TC",
                "Source Han Sans TC")  # fmt: skip
# Linux's default is often DejaVu Sans, which is wide for dense panels.
_INTERFACE = ("Segoe UI", "Inter", "Noto Sans", "Noto Sans CJK SC")
_PROPORTIONAL = QFont.Tag("pwid")


def has_chinese() -> bool:
    return bool(QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese))


def interface(system: QFont, in_chinese: bool) -> QFont:
    """The system's font, with Simplified Chinese behind it."""
    font = QFont(system)
    generic = system.family() in ("Sans Serif", "DejaVu Sans")
    font.setFamilies([*(_installed(_INTERFACE) if generic else ()), system.family(), *_installed(_SIMPLIFIED)])
    font.setPointSizeF(max(system.pointSizeF(), 10))
    return font if in_chinese else _for_english(font)


def scaled(factor: float, bold: bool = False) -> QFont:
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * factor)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def english(factor: float) -> QFont:
    return _for_english(scaled(factor))


def chinese(factor: float, text: str = "") -> QFont:
    """The font for this text's script."""
    font = scaled(factor)
    font.unsetFeature(_PROPORTIONAL)
    font.setFamilies(
        [*_installed(_TRADITIONAL + _SIMPLIFIED if _is_traditional(text[:300]) else _SIMPLIFIED), font.family()]
    )
    return font


def em(font: QFont) -> int:
    return QFontInfo(font).pixelSize()


def _for_english(font: QFont) -> QFont:
    """A Chinese font would give English full-width ’ and “."""
    if font.families()[0] in _SIMPLIFIED:
        font.setFamilies([*_installed(_INTERFACE), *font.families()])
        font.setFeature(_PROPORTIONAL, int(font.families()[0] in _SIMPLIFIED))
    return font


def _is_traditional(text: str) -> bool:
    """Each script's old national encoding holds its characters, and few of the other's."""
    return len(text.encode("big5", "ignore")) > len(text.encode("gb2312", "ignore"))


@cache
def _installed(families: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(QFontDatabase.hasFamily, families))
