"""The app's icon in the formats of Windows and macOS."""

from contents import BUILD
from PIL import ImageQt
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from tempdesk.paths import RESOURCES

SVG = RESOURCES / "icons" / "tempdesk.svg"


def save(suffix: str) -> str:
    """Pillow adds the smaller sizes that the format expects."""
    reader, path = QImageReader(str(SVG)), BUILD / f"tempdesk{suffix}"
    reader.setScaledSize(QSize(1024, 1024))
    ImageQt.fromqimage(reader.read()).save(path)
    return str(path)
