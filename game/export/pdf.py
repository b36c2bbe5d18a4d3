"""Grey pictures on pages, and the simplest worksheet: a maze, and its solution on the next page.

The file is put together here because Pillow would turn grey pages into blurred JPEG.
"""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from ..machine import Work
from .job import Contents, Report
from .raster import paint
from .sheet import Sheet, Subject

# In points. The margins leave what fits on US Letter as well as on A4.
_A4 = 595, 842
SHORT_ROOM, LONG_ROOM, _MARGIN = 540, 740, 26
_LARGEST_PIXEL = 72 / 130  # any larger, and edges would look soft
BLANKS = "Name: ______________________    Date: ____________"


class Packed(NamedTuple):
    """A grey picture as a PDF holds it, which takes far less memory."""

    width: int
    height: int
    stream: bytes

    @classmethod
    def of(cls, picture: Image.Image) -> "Packed":
        fields = (
            f"/Type /XObject /Subtype /Image /Width {picture.width} /Height {picture.height} "
            "/ColorSpace /DeviceGray /BitsPerComponent 8"
        )
        return cls(*picture.size, _stream(fields, picture.tobytes()))


class PdfPage(NamedTuple):
    pictures: Sequence[Packed]
    across: int = 1
    """The page has so many places for a picture each way."""


def worksheet(solved: Subject, report: Report) -> Work[Contents]:
    question = yield from paint(
        Sheet(solved._replace(route=None, remark=BLANKS)), lambda share: report(share / 2)
    )
    answer = yield from paint(Sheet(solved), lambda share: report((1 + share) / 2))
    return lambda: document([PdfPage([Packed.of(page)]) for page in (question, answer)])


def document(pages: Sequence[PdfPage]) -> bytes:
    """Objects count from 1: the catalogue, the list of pages, then those of each page."""
    objects, kids = [b"<< /Type /Catalog /Pages 2 0 R >>", b""], []
    for page in pages:
        kids.append(f"{len(objects) + 1} 0 R")
        objects += _page(page, len(objects) + 1)
    objects[1] = f"<< /Type /Pages /Kids [{' '.join(kids)}] /Count {len(pages)} >>".encode()
    file, index = bytearray(b"%PDF-1.4\n%\xe2\xe3\xcf\xd3 Mazerace\n"), b"0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        index += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    count = len(objects) + 1
    trailer = b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n" % (count, len(file))
    return bytes(file + b"xref\n0 %d\n" % count + index + trailer)


def _page(page: PdfPage, number: int) -> list[bytes]:
    """The page, what it draws, and its pictures. A wide picture turns the page on its side."""
    pictures, across = page
    wide = pictures[0].width > 1.15 * pictures[0].height
    paper_width, paper_height = _A4[::-1] if wide else _A4
    room = (LONG_ROOM, SHORT_ROOM) if wide else (SHORT_ROOM, LONG_ROOM)
    place_width, place_height = room[0] / across, room[1] / across
    names, drawing = [], []
    for index, picture in enumerate(pictures):
        pixel = min(place_width / picture.width, place_height / picture.height, _LARGEST_PIXEL)
        width, height = picture.width * pixel, picture.height * pixel
        left = (paper_width - room[0] + place_width - width) / 2 + index % across * place_width
        bottom = paper_height - _MARGIN - index // across * place_height - height
        names.append(f"/P{index} {number + 2 + index} 0 R")
        drawing.append(f"q {width:.2f} 0 0 {height:.2f} {left:.2f} {bottom:.2f} cm /P{index} Do Q")
    head = (
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {paper_width} {paper_height}] "
        f"/Contents {number + 1} 0 R /Resources << /XObject << {' '.join(names)} >> >> >>"
    )
    return [head.encode(), _stream("", " ".join(drawing).encode()), *(p.stream for p in pictures)]


def _stream(fields: str, data: bytes) -> bytes:
    packed = zlib.compress(data)
    head = f"<< {fields} /Filter /FlateDecode /Length {len(packed)} >>"
    return b"%b\nstream\n%b\nendstream" % (head.encode(), packed)
