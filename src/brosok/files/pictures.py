"""An uploaded picture, made anew as a small WebP that holds nothing but its pixels."""

import re
import warnings
from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from brosok.errors import BrosokError
from brosok.files.words import say

LARGEST_PICTURE = 20_000_000
MOST_PIXELS = 25_000_000
MOST_PIXELS_OF_A_JPEG = 65_000_000
"""A camera's photographs are larger, and can be decoded at a fraction of their size."""

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_OTHERS = {
    "heic": rb"....ftyp(hei|hev|mif|msf)",
    "avif": rb"....ftypavi",
    "svg": rb".{0,1000}<svg",
    "pdf": rb"%PDF",
}
"""How the files begin that people take for pictures. Each has advice of its own."""
_QUALITY = 82

warnings.simplefilter("error", Image.DecompressionBombWarning)


def check_size(size: int) -> None:
    if size > LARGEST_PICTURE:
        raise BrosokError(say("picture.too_heavy", most=LARGEST_PICTURE // 1_000_000))


def reencoded(upload: bytes, longest_side: int) -> tuple[bytes, tuple[int, int]]:
    """With its width and height. Of an animation it has the first frame."""
    check_size(len(upload))
    try:
        with Image.open(BytesIO(upload), formats=_FORMATS) as image:
            most = MOST_PIXELS_OF_A_JPEG if image.format in ("JPEG", "MPO") else MOST_PIXELS
            if image.width * image.height > most:
                raise _too_many_pixels()
            plain = _plain(image, longest_side)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        kinds = (kind for kind, start in _OTHERS.items() if re.match(start, upload, re.DOTALL))
        raise BrosokError(say(f"picture.is_{next(kinds, 'unknown')}")) from None
    except BrosokError:
        raise
    except Exception as error:  # Pillow's decoders raise errors of many kinds
        raise BrosokError(say("picture.damaged")) from error
    plain.save(webp := BytesIO(), "WEBP", quality=_QUALITY)
    return webp.getvalue(), plain.size


def _plain(image: Image.Image, longest_side: int) -> Image.Image:
    """Upright, and on white where it was transparent, so that it reads in either theme."""
    share = min(1, longest_side / max(image.size))
    image.draft(None, (max(1, round(image.width * share)), max(1, round(image.height * share))))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode == "I;16":  # converted as it is, nearly all of it would turn white
        image = image.point(lambda grey: grey / 257)
    image = image.convert("RGBA")
    image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
    plain = Image.new("RGB", image.size, "white")
    plain.paste(image, mask=image)
    return plain


def _too_many_pixels() -> BrosokError:
    millions = {"most": MOST_PIXELS // 1_000_000, "jpeg": MOST_PIXELS_OF_A_JPEG // 1_000_000}
    return BrosokError(say("picture.too_many_pixels", **millions))
