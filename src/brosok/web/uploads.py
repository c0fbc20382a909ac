"""The catalogue's upload: a file or pasted text, with what the game master said of it in the preview."""

import hashlib
import re

from brosok.files.packs import Pack
from brosok.files.spreadsheets.answers import Answers
from brosok.web.posted import Fields

_ANSWER = re.compile(r"(shelf|dice|column)\.([0-9]{1,3})(?:\.([A-Z]{1,2}))?")


def is_given(fields: Fields) -> bool:
    return bool(fields.one("pasted")) or _has_a_file(fields)


def _has_a_file(fields: Fields) -> bool:
    return bool(fields.upload and fields.upload.filename)


def uploaded(fields: Fields) -> Pack:
    """The page sends the whole file with every answer, so the server keeps nothing between them."""
    if fields.one("pasted") and not _has_a_file(fields):
        file, data = "", dict(fields.pairs)["pasted"].encode(errors="replace")  # its indents count
    else:
        file, data = fields.file()
    pack = Pack(data, file, fields.one("shelf") or None)
    return (
        Pack(data, file, pack.shelf, _answers(fields)) if fields.one("about") == fingerprint(pack) else pack
    )


def fingerprint(pack: Pack) -> str:
    """Answers that were given about another file, or about this one read as another shelf, are dropped."""
    return hashlib.sha256(ascii((pack.file, pack.shelf)).encode() + pack.data).hexdigest()[:16]


def _answers(fields: Fields) -> Answers:
    shelves, dice, columns = {}, {}, {}
    for name, typed in fields.pairs:
        if not (found := _ANSWER.fullmatch(name)) or not (answer := typed.strip()):
            continue
        what, number, letter = found[1], int(found[2]), found[3]
        if what == "shelf":
            shelves[number] = answer
        elif what == "dice":
            dice[number] = answer
        elif letter and fields.one(f"shelf.{number}") == fields.one(f"shown_as.{number}"):
            columns[number, letter] = answer
    return Answers(shelves, columns, dice, skip_faulty=bool(fields.one("skip_faulty")))
