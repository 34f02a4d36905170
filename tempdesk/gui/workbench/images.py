"""Saves a figure as SVG or PNG, in light colours on white whatever the theme."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QBuffer, QCoreApplication, QMarginsF, QPoint, QRect, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter, QPicture
from PySide6.QtSvg import QSvgGenerator

from tempdesk.errors import InputError
from tempdesk.files import write_atomically
from tempdesk.gui.theme import LIGHT, Colours

if TYPE_CHECKING:
    from tempdesk.gui.window import MainWindow

translate = QCoreApplication.translate

PRINT_DPI = 300
PRINT_WIDTH = 900  # of a figure that can take any width, in pixels of the screen
MARGIN = QMarginsF(6, 6, 6, 6)
MOST_PIXELS = 60e6  # a larger figure gets a lower resolution
PIXELS_A_STEP = 2_000_000
LONGEST_SIDE = 32_000  # pixels; Qt paints no further
_INCHES_A_METRE = 39.37
_FONT_SIZE = re.compile(rb'(?<= font-size=")[\d.]+')


class Figure(Protocol):
    @property
    def size(self) -> QSizeF: ...

    def paint(self, painter: QPainter, colours: Colours, /) -> None: ...


def offer_to_save(window: "MainWindow", figure: Figure, name: str) -> None:
    kinds = translate("Images", "SVG drawing") + " (*.svg);;" + translate("Images", "PNG image") + " (*.png)"
    if path := window.save_path(translate("Images", "Save as an Image"), f"{name}.svg", kinds):
        session, told = window.session, translate("Images", "Saved {0}").format(path.name)
        steps = _steps(path, figure)

        def go_on() -> None:
            if (drawn := next(steps)) is not None:
                session.in_thread(partial(_write, path, drawn), lambda _: session.told.emit(told))
            else:
                session.post(go_on)

        session.post(go_on)


def save_figure(path: Path, figure: Figure) -> None:
    _write(path, next(drawn for drawn in _steps(path, figure) if drawn is not None))


def _steps(path: Path, figure: Figure) -> Iterator[bytes | QImage | None]:
    """Paints in steps short enough for the event loop. The last gives the result."""
    size = figure.size.grownBy(MARGIN)
    match path.suffix.lower():
        case ".svg":
            yield _drawing(figure, size, path.stem)
        case ".png":
            yield from _image(figure, size)
        case _:
            raise InputError(path, translate("Images", "an image's name must end in .svg or .png"))


def _write(path: Path, drawn: bytes | QImage) -> None:
    if isinstance(drawn, QImage):
        buffer = QBuffer()
        QImageWriter(buffer, b"png").write(drawn)
        drawn = bytes(buffer.data().data())
    write_atomically(path, drawn)


def _drawing(figure: Figure, size: QSizeF, title: str) -> bytes:
    buffer, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(QPicture().logicalDpiX())  # as the fonts were measured
    generator.setSize(size.toSize())
    generator.setViewBox(QRect(QPoint(), size.toSize()))
    generator.setTitle(title)
    generator.setDescription("TempDesk")
    with QPainter(generator) as painter:
        _paint(painter, figure)
    # Qt measures text at whole pixel sizes but writes the fractional ones, so words would drift off their marks.
    return _FONT_SIZE.sub(lambda size: b"%d" % (float(size[0]) + 0.5), bytes(buffer.data().data()))


def _image(figure: Figure, size: QSizeF) -> Iterator[QImage | None]:
    width, height, screen_dpi = size.width(), size.height(), QPicture().logicalDpiX()
    scale = min(PRINT_DPI / screen_dpi, (MOST_PIXELS / (width * height)) ** 0.5, LONGEST_SIDE / max(width, height))
    image = QImage((size * scale).toSize(), QImage.Format.Format_RGB32)
    rows = PIXELS_A_STEP // image.width()
    for strip in (QRect(0, top, image.width(), rows) for top in range(0, image.height(), rows)):
        with QPainter(image) as painter:
            painter.setClipRect(strip)
            painter.fillRect(strip, Qt.GlobalColor.white)
            painter.scale(scale, scale)
            _paint(painter, figure)
        yield None
    dots = round(screen_dpi * scale * _INCHES_A_METRE)  # set last, or it would scale the fonts again
    image.setDotsPerMeterX(dots)
    image.setDotsPerMeterY(dots)
    yield image


def _paint(painter: QPainter, figure: Figure) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(MARGIN.left(), MARGIN.top())
    figure.paint(painter, LIGHT)
