"""Saves a figure as SVG or PNG, in light colours on white whatever the theme."""

from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QBuffer, QCoreApplication, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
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
LONGEST_SIDE = 32_000  # pixels; Qt paints no further
_INCHES_A_METRE = 39.37


class Figure(Protocol):
    @property
    def size(self) -> QSizeF: ...

    def paint(self, painter: QPainter, colours: Colours, /) -> None: ...


def offer_to_save(window: "MainWindow", figure: Figure, name: str) -> None:
    kinds = translate("Images", "SVG drawing") + " (*.svg);;" + translate("Images", "PNG image") + " (*.png)"
    if path := window.save_path(translate("Images", "Save as an Image"), f"{name}.svg", kinds):
        session, told = window.session, translate("Images", "Saved {0}").format(path.name)
        drawn = _draw(path, figure)
        session.in_thread(lambda: _write(path, drawn), lambda _: session.told.emit(told))


def save_figure(path: Path, figure: Figure) -> None:
    _write(path, _draw(path, figure))


def _draw(path: Path, figure: Figure) -> bytes | QImage:
    return _image(figure) if path.suffix.lower() == ".png" else _drawing(figure, path.stem)


def _write(path: Path, drawn: bytes | QImage) -> None:
    if path.suffix.lower() not in (".svg", ".png"):
        raise InputError(path, translate("Images", "an image's name must end in .svg or .png"))
    if isinstance(drawn, QImage):
        buffer = QBuffer()
        QImageWriter(buffer, b"png").write(drawn)
        drawn = bytes(buffer.data().data())
    write_atomically(path, drawn)


def _drawing(figure: Figure, title: str) -> bytes:
    buffer, generator, size = QBuffer(), QSvgGenerator(), figure.size.grownBy(MARGIN).toSize()
    generator.setOutputDevice(buffer)
    generator.setResolution(QImage(1, 1, QImage.Format.Format_RGB32).logicalDpiX())  # as the fonts were measured
    generator.setSize(size)
    generator.setViewBox(QRectF(0, 0, size.width(), size.height()))
    generator.setTitle(title)
    generator.setDescription("TempDesk")
    with QPainter(generator) as painter:
        _paint(painter, figure)
    return bytes(buffer.data().data())


def _image(figure: Figure) -> QImage:
    size, screen_dpi = figure.size.grownBy(MARGIN), QImage(1, 1, QImage.Format.Format_RGB32).logicalDpiX()
    width, height = size.width(), size.height()
    scale = min(PRINT_DPI / screen_dpi, (MOST_PIXELS / (width * height)) ** 0.5, LONGEST_SIDE / max(width, height))
    image = QImage((size * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        _paint(painter, figure)
    dots = round(screen_dpi * scale * _INCHES_A_METRE)  # set last, or it would scale the fonts again
    image.setDotsPerMeterX(dots)
    image.setDotsPerMeterY(dots)
    return image


def _paint(painter: QPainter, figure: Figure) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(MARGIN.left(), MARGIN.top())
    figure.paint(painter, LIGHT)
