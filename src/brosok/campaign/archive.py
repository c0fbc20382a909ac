"""A campaign as one JSON file: the game master's whole backup, or what one viewer may know of it."""

import json
import shutil
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import starmap
from pathlib import Path
from typing import Any, BinaryIO

from brosok.campaign.campaign import Campaign
from brosok.campaign.fair.audit import KIND, Export, audit, check_export, checksum, entry_fields, openings
from brosok.campaign.fair.keys import DiceState, Keys
from brosok.campaign.journal import home
from brosok.campaign.journal.journal import Journal
from brosok.campaign.journal.pictures import Pictures
from brosok.campaign.journal.titles import checked_title, free_title
from brosok.campaign.model.encoding import decode, table_of, world_of
from brosok.campaign.model.entries import FORMAT, DiceOrigin, JournalEntry, chained, entry_data, entry_of
from brosok.campaign.model.places import Places
from brosok.campaign.model.roles import GAME_MASTER, Viewer
from brosok.campaign.views.replies import reply
from brosok.campaign.views.snapshot import Snapshot
from brosok.campaign.views.visibility import MASTER_VIEW
from brosok.campaign.words import say
from brosok.engine import Level, Note
from brosok.errors import BrosokError
from brosok.files.long_json import NotJson, read_long_json
from brosok.files.spool import Spool
from brosok.files.text import JsonText, chunks_of, read_chunks
from brosok.files.writing import write_whole
from brosok.records.plain import dump, load
from brosok.wording import Joined, Language

LARGEST_EXPORT = 500_000_000
_CHUNK = 1 << 16


def export_campaign(
    campaign: Campaign,
    viewer: Viewer = GAME_MASTER,
    language: Language = Language.EN,
    name: str | None = None,
) -> Export:
    """Only the game master's export can be imported. It holds every secret, the keys of the dice among them."""
    return _in_memory(spooled_export(campaign, viewer, language, name))


def _in_memory(spooled: AbstractContextManager[Export]) -> Export:
    with spooled as export:
        return {key: list(value) if isinstance(value, Spool) else value for key, value in export.items()}


@contextmanager
def spooled_export(
    campaign: Campaign, viewer: Viewer, language: Language, name: str | None
) -> Iterator[Export]:
    """As `export_campaign`, for a log of any length."""
    with campaign.transaction(viewer) as tx:
        journal, last = tx.journal, tx.journal.last()
        keys = [dump(journal.keys(number + 1)) for number in range(journal.dice_state().chapter)]
        posted, title = journal.posted(), journal.title(campaign.name)
        players = [each.name for each in tx.players]
        shown = set().union(*(tx.at(place).table.pictures for place in tx.places.names))
        present = {"state": journal.state(), "dice": dump(journal.dice_state()), "players": players}
    export = {KIND: "campaign", "format_version": FORMAT, "system": tx.world.system.id, "viewer": viewer.tag}
    with Spool() as entries, Spool() as pictures:
        if viewer.is_master:
            export |= {"name": name, **({"title": title} if title else {}), "keys": keys, "posted": posted}
            entries.extend(_in_full(journal, last, language))
            if damaged_in({"entries": entries}):
                export["present"] = present
            export |= _pictures(Pictures(journal), shown, pictures)
        else:
            export |= _state_as_seen(tx)
            entries.extend(_as_seen(tx, last, language))
        export["entries"] = entries
        yield export | {"checksum": checksum(export)}


def _stored(journal: Journal, last: int) -> Iterator[tuple[dict[str, Any], str]]:
    """Each is read in a transaction of its own, so that a long export holds up no game."""
    for number in range(last + 1):
        with journal.transaction(writing=False):
            stored = journal.stored(number)
        yield stored


def _in_full(journal: Journal, last: int, language: Language) -> Iterator[dict[str, Any]]:
    for data, digest in _stored(journal, last):
        entry = data | {
            "text": _lines(MASTER_VIEW.notes(decode(data.get("notes", ()))), language),
            "hash": digest,
        }
        if entry.get("damaged"):
            with journal.transaction(writing=False):
                entry["remains"] = journal.body_of(data["number"])
        yield entry


def _pictures(stored: Pictures, shown: set[str], spool: Spool) -> Export:
    """Those that can be read, and how many of the shown ones cannot."""
    lost = set(shown)

    def readable() -> Iterator[str]:
        for digest in dict.fromkeys((*stored.digests(), *sorted(shown))):
            if picture := stored.read(digest):
                lost.discard(digest)
                yield b64encode(picture).decode()

    kept: Export = {"pictures": spool} if spool.extend(readable()) else {}
    return kept | ({"lost_pictures": len(lost)} if lost else {})


def _state_as_seen(tx: Snapshot) -> dict[str, Any]:
    def seen_in(place: str) -> dict[str, Any]:
        state = reply(tx.at(place), (), {})
        return {"cast": state.cast, "fight": state.fight}

    others = {place: seen_in(place) for place in tx.places.open_to(tx.viewer) if place != tx.place}
    return seen_in(tx.place) | ({"other_places": others} if others else {})


def _as_seen(tx: Snapshot, last: int, language: Language) -> Iterator[dict[str, Any]]:
    """The viewer's log, numbered and chained anew, with the secret rolls of chapters whose second key is out."""
    ceremonies = openings(data for data, _ in _stored(tx.journal, last))
    disclosed = {chapter for chapter, ceremony in enumerate(ceremonies) if ceremony.secret_key}
    view, chapter, number, digest = tx.view, 0, 0, ""
    for entry in (entry_of(data) for data, _ in _stored(tx.journal, last)):
        is_out = chapter in disclosed and entry.origin is DiceOrigin.FAIR and bool(entry.secret_dice)
        chapter += bool(entry.ceremony and entry.ceremony.commitment)
        if not is_out and not entry.is_in_the_log_of(tx.viewer):
            continue
        seen = JournalEntry(
            number=number,
            by=entry.by,
            command=entry.command_for(tx.viewer) or "",
            quoted=entry.quoted,
            dice=entry.dice,
            secret_dice=entry.secret_dice if is_out else (),
            origin=entry.origin,
            ceremony=entry.ceremony,
            readers=None if entry.is_in_every_log else (),
            damaged=entry.damaged,
        )
        data = entry_data(seen)
        number, digest = number + 1, chained(digest, data)
        text = _lines((MASTER_VIEW if is_out else view).notes(entry.notes), language)
        yield data | {"text": text, "hash": digest}


def _lines(notes: Iterable[Note], language: Language) -> list[str]:
    """The report for people to read: each outcome, and then the steps that led to it."""
    lines: list[str] = []
    steps: list[str] = []
    for note in notes:
        line = Joined((note.label or "", note.text), ": ").say(language)
        if note.level is Level.OUTCOME:
            lines, steps = [*lines, line, *steps], []
        else:
            steps.append(f"  {line}")
    return lines + steps


def import_campaign(export: Export, name: str, title: str | None = None) -> Campaign:
    """Make a new campaign from the game master's export. One that was altered since is refused."""
    found = audit(export)
    if export.get("viewer") != GAME_MASTER.tag:
        raise BrosokError(say("export.only_a_view"))
    if found.faults:
        raise BrosokError(say("export.altered", fault=found.faults[0]))
    own = free_title(str(export["title"]), name) if "title" in export else None
    with home.new_journal(name, checked_title(title) if title else own) as journal:
        try:
            _restore(journal, export)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise BrosokError(say("export.unreadable")) from None
    return Campaign.open(name)


def _restore(journal: Journal, export: Export) -> None:
    for number, keys in enumerate(export["keys"], 1):
        journal.keep_keys(number, Keys(**keys))
    for reader, number in export["posted"].items():
        journal.keep_posted(reader, int(number))
    present = export.get("present")
    seated = {name for each in export["entries"] for name in each.get("seats", ())} if present else set()
    unseated = tuple(name for name in present["players"] if name not in seated) if present else ()
    for each in export["entries"]:
        entry = entry_of(data := entry_fields(each))
        if entry.damaged and entry.number:  # whoever joined with no other entry joined with this one
            entry, unseated = entry.but(seats=unseated), ()
        journal.append_data(entry, data, each["hash"])
    if present:
        journal.resume_at(present["state"], load(DiceState, present["dice"]))
    for each in export.get("pictures", ()):
        Pictures(journal).keep(b64decode(each, validate=True))
    if len(export["keys"]) != journal.dice_state().chapter:
        raise ValueError("a chapter has no keys")
    places = Places(journal.state())
    for parts in map(places.parts_in, places.casts):
        world_of(parts), table_of(parts)


def export_text(export: Export) -> str:
    """JSON with a line for each field of each entry, and for each picture."""
    return "".join(_pieces(export))


def export_chunks(export: Export) -> Iterator[bytes]:
    """The same text, for a file or a download."""
    chunk = bytearray()
    for piece in _pieces(export):
        chunk += piece.encode()
        if len(chunk) >= _CHUNK:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)


def size_of(export: Export) -> int:
    return sum(map(len, export_chunks(export)))


def limit_passed_by(size: int) -> int | None:
    """In megabytes, if an export of so many bytes would be refused on its way back."""
    return LARGEST_EXPORT // 1_000_000 if size > LARGEST_EXPORT else None


def _pieces(export: Export) -> Iterator[str]:
    def field(key: str, value: object) -> str:
        return f'"{key}": {json.dumps(value, ensure_ascii=False)}'

    def item(value: object) -> str:
        if not isinstance(value, dict):
            return json.dumps(value)
        return "{\n      " + ",\n      ".join(starmap(field, value.items())) + "\n    }"

    for position, (key, value) in enumerate(export.items()):
        yield ",\n  " if position else "{\n  "
        if key not in ("entries", "pictures"):
            yield field(key, value)
            continue
        yield f'"{key}": ['
        yield from ("," * bool(index) + f"\n    {item(each)}" for index, each in enumerate(value))
        yield "\n  ]"
    yield "\n}\n"


def spooled_upload(source: BinaryIO, file: str) -> AbstractContextManager[Export]:
    """As `export_of`, for a log of any length."""
    return _spooled(chunks_of(source, file, LARGEST_EXPORT), file)


def spooled_file(path: Path) -> AbstractContextManager[Export]:
    """As `read_export`, for a log of any length."""
    return _spooled(read_chunks(path, LARGEST_EXPORT), str(path))


@contextmanager
def _spooled(chunks: Iterable[bytes], file: str) -> Iterator[Export]:
    text = JsonText(chunks)
    with Spool() as entries, Spool() as pictures:
        try:
            export = check_export(read_long_json(text, {"entries": entries, "pictures": pictures}), file)
        except NotJson as fault:
            raise BrosokError(say("export.not_json", file=file, line=fault.line)) from None
        if text.code_page and export.get("checksum") != checksum(export):
            raise BrosokError(say("export.recoded", file=file, encoding=text.code_page))
        yield export


def export_of(text: str, file: str) -> Export:
    return _in_memory(_spooled([text.encode(errors="replace")], file))


def read_export(path: Path) -> Export:
    return _in_memory(spooled_file(path))


def damaged_in(export: Export) -> tuple[int, ...]:
    """The numbers of the entries that could not be read."""
    return tuple(each["number"] for each in export["entries"] if each.get("damaged"))


def lost_pictures_in(export: Export) -> int:
    """How many portraits and maps' images could not be read."""
    return int(export.get("lost_pictures", 0))


def lacks_something(export: Export) -> bool:
    return bool(damaged_in(export) or lost_pictures_in(export))


def write_export(export: Export, path: Path) -> None:
    """An earlier export is replaced only by a whole new one, and no other file is replaced at all.

    If the new one lacks a damaged entry or picture, the earlier one may have it, and is kept beside it.
    """
    spare = path.parent / f"{path.stem}.earlier{path.suffix}"
    try:
        if not path.parent.is_dir():
            raise BrosokError(say("export.no_folder", folder=str(path.parent)))
        if path.is_dir():
            raise BrosokError(say("export.is_a_folder", file=str(path)))
        if path.is_file():
            with path.open("rb") as earlier:
                if (start := earlier.read(100)) and f'"{KIND}"'.encode() not in start:
                    raise BrosokError(say("export.occupied", file=str(path)))
            if start and lacks_something(export) and not spare.exists():
                shutil.copy(path, spare)
        write_whole(path, export_chunks(export))
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BrosokError(say("journal.unavailable", file=str(path), cause=cause)) from error
