"""Checking an export: its chain of hashes, and every face against the key that was promised."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from brosok.campaign.fair.keys import SEAL_LENGTH, DiceState, commitment, fair_face
from brosok.campaign.model.entries import (
    FORMAT,
    Ceremony,
    DiceOrigin,
    JournalEntry,
    canonical,
    chained,
    entry_of,
)
from brosok.campaign.words import say
from brosok.errors import BrosokError
from brosok.files.spool import Spool
from brosok.records.plain import load
from brosok.wording import Message

Export = dict[str, Any]
"""Its `entries` and `pictures` are lists or, so that they need not fit in memory, each a `Spool`."""
KIND = "brosok"
"""The key by which an export is known."""
_MOST_FAULTS = 10


@dataclass(frozen=True)
class Audit:
    entries: int
    checked: int
    """Faces that follow from their keys."""
    unchecked: int
    """Faces whose key is not revealed yet."""
    typed: int
    """Faces that did not come from the fair dice."""
    seal: str
    commitments: tuple[str, ...]
    faults: tuple[Message, ...]
    damaged: tuple[int, ...] = ()
    """Entries that could not be read when it was exported. No face after the first can be checked."""

    @property
    def ok(self) -> bool:
        return not self.faults and not self.damaged


def check_export(export: Any, file: str = "JSON") -> Export:
    match export:
        case {"brosok": _, "format_version": int(version)} if version > FORMAT:
            raise BrosokError(say("journal.newer", file=file))
        case {"brosok": _, "format_version": int(), "entries": list() | Spool()}:
            return dict(export)
    raise BrosokError(say("export.foreign", file=file))


def entry_fields(exported: dict[str, Any]) -> dict[str, Any]:
    """What an entry's hash covers: all but the hash itself and what was added for people."""
    return {name: value for name, value in exported.items() if name not in ("hash", "text", "remains")}


def checksum(export: Export) -> str:
    """The hash of all the rest of it as canonical JSON."""
    digest = hashlib.sha256()
    for piece in _canonical_pieces(export):
        digest.update(piece.encode())
    return digest.hexdigest()


def _canonical_pieces(export: Export) -> Iterator[str]:
    for position, key in enumerate(sorted(export.keys() - {"checksum"})):
        yield f"{',' if position else '{'}{canonical(key)}:"
        if isinstance(export[key], list | Spool):
            yield "["
            yield from ("," * bool(index) + canonical(item) for index, item in enumerate(export[key]))
            yield "]"
        else:
            yield canonical(export[key])
    yield "}"


def openings(entries: Iterable[dict[str, Any]]) -> list[Ceremony]:
    """Each opens a chapter, and reveals keys of the one before."""
    ceremonies = (load(Ceremony, each.get("ceremony")) for each in entries)
    return [ceremony for ceremony in ceremonies if ceremony and ceremony.commitment]


def audit(export: Export, seal: str | None = None) -> Audit:
    """`seal` is one that was published earlier. Only that shows that the hashes were not all made anew."""
    check_export(export)
    auditor = _Auditor(seal and seal.strip().lower())
    try:
        auditor.chain(export["entries"])
        auditor.dice((entry_of(entry_fields(each)) for each in export["entries"]), _keys(export))
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
        auditor.faults.append(say("export.unreadable"))
    faults = auditor.faults
    if not faults and export.get("checksum") != checksum(export):
        faults.append(say("audit.checksum"))
    if seal is not None and not auditor.damaged and not auditor.has_met_the_seal:
        faults.append(say("audit.no_such_seal", seal=seal))
    return Audit(
        entries=max(0, len(export["entries"]) - 1),
        checked=auditor.faces["checked"],
        unchecked=auditor.faces["unchecked"],
        typed=auditor.faces["typed"],
        seal=auditor.seal,
        commitments=tuple(auditor.commitments),
        faults=tuple(faults[:_MOST_FAULTS]),
        damaged=tuple(auditor.damaged),
    )


_Keys = dict[tuple[int, bool], str]
"""By chapter, and by whether it is the key of the secret rolls."""


def _keys(export: Export) -> _Keys:
    known = [(number, each["open"], each["secret"]) for number, each in enumerate(export.get("keys", ()), 1)]
    known += [(number, each.key, each.secret_key) for number, each in enumerate(openings(export["entries"]))]
    return {(number, bool(secret)): key for number, *pair in known for secret, key in enumerate(pair) if key}


class _Auditor:
    def __init__(self, published_seal: str | None) -> None:
        self._published_seal = published_seal
        self.has_met_the_seal = False
        self.faults: list[Message] = []
        self.faces: Counter[str] = Counter()
        self.damaged: list[int] = []
        self.seal = ""
        self.commitments: list[str] = []

    def chain(self, exported: Iterable[dict[str, Any]]) -> None:
        previous, expected = "", 0
        for each in exported:
            data = entry_fields(each)
            if data["number"] != expected:
                self.faults.append(say("audit.out_of_order", number=data["number"], expected=expected))
            elif data.get("damaged"):
                self.damaged.append(expected)
            elif chained(previous, data) != each["hash"]:
                self.faults.append(say("audit.altered", number=expected))
            previous, expected = each["hash"], data["number"] + 1

    def dice(self, entries: Iterable[JournalEntry], keys: _Keys) -> None:
        dice_state = DiceState()
        for entry in entries:
            # A damaged entry may have drawn dice, added words or opened a chapter.
            is_traceable = not self.damaged or entry.number < self.damaged[0]
            if entry.origin is DiceOrigin.FAIR:
                for secret in (False, True):
                    key = keys.get((dice_state.chapter, secret)) if is_traceable else None
                    self._faces(entry, dice_state, key, secret)
            else:
                self.faces["typed"] += len(entry.dice) + len(entry.secret_dice)
            before, dice_state = dice_state, dice_state.after(entry)
            self.seal = dice_state.seal[:SEAL_LENGTH]
            self.has_met_the_seal |= self.seal == self._published_seal
            if is_traceable and dice_state.chapter > before.chapter:
                self._commitments(dice_state, keys)
        if not dice_state.chapter and not self.damaged:
            self.faults.append(say("export.unreadable"))

    def _commitments(self, dice_state: DiceState, keys: _Keys) -> None:
        self.commitments.append(dice_state.commitment)
        is_withheld = dice_state.chapter > 1 and (dice_state.chapter - 1, False) not in keys
        if is_withheld:
            self.faults.append(say("audit.wrong_key", chapter=dice_state.chapter - 1))
        for secret, promised in ((False, dice_state.commitment), (True, dice_state.secret_commitment)):
            if (key := keys.get((dice_state.chapter, secret))) and commitment(key) != promised:
                self.faults.append(say("audit.wrong_key", chapter=dice_state.chapter))

    def _faces(self, entry: JournalEntry, dice_state: DiceState, key: str | None, secret: bool) -> None:
        dice = entry.secret_dice if secret else entry.dice
        if key is None:
            self.faces["unchecked"] += len(dice)
            return
        for position, die in enumerate(dice, dice_state.secret_drawn if secret else dice_state.drawn):
            if (due := fair_face(key, dice_state.words, position, die.sides)) == die.face:
                self.faces["checked"] += 1
            else:
                self.faults.append(say("audit.wrong_face", number=entry.number, due=due, **vars(die)))
