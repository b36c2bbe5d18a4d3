"""A worksheet: the maze on one page, and its solution on the next.

The file is put together here because Pillow would turn grey pages into blurred JPEG.
"""

import zlib

from PIL import Image

from ..machine import Work
from .job import Contents, Report
from .look import print_theme
from .raster import paint
from .sheet import Subject, lay_out

# In points. The margins leave what fits on US Letter as well as on A4.
_A4 = 595, 842
_SHORT_ROOM, _LONG_ROOM, _MARGIN = 540, 740, 26
_LARGEST_PIXEL = 72 / 130  # any larger, and edges would look soft
_BLANKS = "Name: ______________________    Date: ____________"


def worksheet(solved: Subject, report: Report) -> Work[Contents]:
    theme = yield from print_theme(solved.maze)
    pages: list[Image.Image] = []
    question = solved._replace(route=None, remark=_BLANKS)
    for subject in (question, solved):
        sheet = yield from lay_out(subject, theme)
        pages.append((yield from paint(sheet, "L", lambda share: report((len(pages) + share) / 2))))
    return lambda: _document(pages)


def _document(pages: list[Image.Image]) -> bytes:
    """Objects count from 1: the catalogue, the list of pages, then three for each page."""
    kids = " ".join(f"{3 + 3 * page} 0 R" for page in range(len(pages)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>".encode(),
    ]
    for picture in pages:
        objects += _page(picture, len(objects) + 1)
    file, index = bytearray(b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"), b"0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        index += b"%010d 00000 n \n" % len(file)
        file += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    count = len(objects) + 1
    trailer = b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n" % (count, len(file))
    return bytes(file + b"xref\n0 %d\n" % count + index + trailer)


def _page(picture: Image.Image, number: int) -> list[bytes]:
    """The page, what it draws, and its picture. A wide picture turns the page on its side."""
    wide = picture.width > 1.15 * picture.height
    paper_width, paper_height = _A4[::-1] if wide else _A4
    room = (_LONG_ROOM, _SHORT_ROOM) if wide else (_SHORT_ROOM, _LONG_ROOM)
    pixel = min(room[0] / picture.width, room[1] / picture.height, _LARGEST_PIXEL)
    width, height = picture.width * pixel, picture.height * pixel
    left, bottom = (paper_width - width) / 2, paper_height - _MARGIN - height
    page = (
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {paper_width} {paper_height}] "
        f"/Contents {number + 1} 0 R /Resources << /XObject << /Maze {number + 2} 0 R >> >> >>"
    )
    drawing = f"{width:.2f} 0 0 {height:.2f} {left:.2f} {bottom:.2f} cm /Maze Do"
    image = (
        f"/Type /XObject /Subtype /Image /Width {picture.width} /Height {picture.height} "
        "/ColorSpace /DeviceGray /BitsPerComponent 8"
    )
    return [page.encode(), _stream("", drawing.encode()), _stream(image, picture.tobytes())]


def _stream(fields: str, data: bytes) -> bytes:
    packed = zlib.compress(data)
    head = f"<< {fields} /Filter /FlateDecode /Length {len(packed)} >>"
    return b"%b\nstream\n%b\nendstream" % (head.encode(), packed)
