"""Files to upload."""

from io import BytesIO

from PIL import Image


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def plain(colour="red", size=(40, 20), kind="PNG"):
    return saved(Image.new("RGB", size, colour), kind)


def opened(data):
    return Image.open(BytesIO(data))
