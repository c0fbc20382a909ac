import random
import struct
import subprocess
import sys
import zlib

import pytest
from PIL import ExifTags, Image, ImageFile

from brosok.errors import BrosokError
from brosok.files.pictures import LARGEST_PICTURE, reencoded
from tests.pictures import opened, plain, saved

SIZE = (32, 32)
RED, WHITE, GREY = (255, 0, 0), (255, 255, 255), (128, 128, 128)
NOISE = Image.frombytes("RGB", (64, 64), random.Random(1).randbytes(3 * 64 * 64))
KINDS = ("JPEG", "PNG", "WEBP", "GIF")


def animated(kind):
    first, second = (Image.new("RGB", SIZE, colour) for colour in ("red", "blue"))
    return saved(first, kind, save_all=True, append_images=[second])


def png_that_claims(width, height):
    data = plain()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def jpeg_that_claims(width, height):
    data = plain(kind="JPEG")
    at = data.index(b"\xff\xc0") + 5
    return data[:at] + struct.pack(">HH", height, width) + data[at + 4 :]


COLOURS = {
    **{kind: (plain(kind=kind), RED) for kind in KINDS},
    **{f"animated {kind}": (animated(kind), RED) for kind in ("GIF", "PNG", "WEBP", "MPO")},
    "transparent": (saved(Image.new("RGBA", SIZE, (0, 0, 0, 0))), WHITE),
    "half transparent": (saved(Image.new("LA", SIZE, (0, 127))), GREY),
    "transparent in a palette": (saved(Image.new("P", SIZE, 0), "GIF", transparency=0), WHITE),
    "CMYK": (saved(Image.new("CMYK", SIZE, (0, 255, 255, 0)), "JPEG"), RED),
    "16 bits": (saved(Image.new("I;16", SIZE, 128 * 257)), GREY),
    "1 bit": (saved(Image.new("1", SIZE, 1)), WHITE),
}


@pytest.mark.parametrize("kind", COLOURS)
def test_any_kind_of_picture_becomes_one_frame_of_the_same_colour(kind):
    upload, colour = COLOURS[kind]
    image = opened(reencoded(upload, 600)[0])
    assert (image.format, image.mode, image.n_frames) == ("WEBP", "RGB", 1)
    assert image.getpixel((10, 10)) == pytest.approx(colour, abs=5)


def test_a_photograph_is_turned_upright_scaled_down_and_loses_what_the_camera_noted():
    photograph, exif = Image.new("RGB", (1600, 800), "blue"), Image.Exif()
    photograph.paste("red", (0, 0, 800, 800))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "private"
    upload = saved(photograph, "JPEG", exif=exif, comment="private", icc_profile=b"private") + b"private"
    data, size = reencoded(upload, 200)
    assert size == opened(data).size == (100, 200)
    assert opened(data).getpixel((50, 20)) == pytest.approx(RED, abs=5)
    assert b"private" not in data
    assert not opened(data).getexif()


@pytest.mark.parametrize(("size", "kept"), [((40, 20), (40, 20)), ((9000, 1), (600, 1)), ((1, 1), (1, 1))])
@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_nothing_is_scaled_up_or_down_to_nothing(kind, size, kept):
    assert reencoded(plain(size=size, kind=kind), 600)[1] == kept


REFUSED = {
    "too heavy": (plain() + bytes(LARGEST_PICTURE), "up to 20 MB"),
    "a large PNG": (png_that_claims(5001, 5000), "too many pixels"),
    "a huge PNG": (png_that_claims(60_000, 60_000), "too many pixels"),
    "a large JPEG": (jpeg_that_claims(9000, 8000), "too many pixels"),
    "HEIC": (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "a HEIC photograph"),
    "AVIF": (b"\0\0\0\x1cftypavif\0\0\0\0", "an AVIF picture"),
    "SVG": (b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "an SVG drawing"),
    "PDF": (b"%PDF-1.7\n", "a PDF document"),
    "TIFF": (plain(kind="TIFF"), "does not open as a picture"),
    "empty": (b"", "does not open as a picture"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_its_cause_and_comes_before_any_decoding(kind, monkeypatch):
    upload, cause = REFUSED[kind]
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("it was decoded"))
    with pytest.raises(BrosokError, match=cause):
        reencoded(upload, 600)


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_that_is_cut_short_is_refused(kind):
    whole = saved(NOISE, kind)
    with pytest.raises(BrosokError, match="damaged or cut short"):
        reencoded(whole[: len(whole) // 2], 600)


def test_the_terminal_does_not_import_pillow(tmp_path, monkeypatch):
    monkeypatch.setenv("BROSOK_HOME", str(tmp_path))
    program = (
        "import sys; from brosok.cli import main;"
        "assert not main(['new', 'one', '--system', 'ruins']) and not main(['do', 'one', 'roll d6']);"
        "assert not main(['export', 'one', sys.argv[1]]) and 'PIL' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program, tmp_path / "one.json"], check=True)
