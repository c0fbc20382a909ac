"""The packs that come with a game, in its folder `packs`. A table has one only if it loads it, by name."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from brosok.engine import Catalogue
from brosok.files.words import say
from brosok.language.matching import Fit, candidates
from brosok.records.documents import read_documents
from brosok.records.reading import Reader
from brosok.systems import AnySystem
from brosok.wording import Text


class OptionalPack(NamedTuple):
    id: str
    name: Text
    remarks: tuple[Text, ...]
    source: str

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.id, self.name.ru, self.name.en


@cache
def optional_packs(system: AnySystem) -> tuple[OptionalPack, ...]:
    folder = files(system.say.package) / "packs"
    found = sorted(folder.iterdir() if folder.is_dir() else (), key=lambda file: file.name)
    return tuple(_read(file.name, file.read_text("utf-8")) for file in found)


def optional_pack_called(name: str, systems: Iterable[AnySystem]) -> OptionalPack | None:
    spellings = {pack: pack.spellings for system in systems for pack in optional_packs(system)}
    return next(iter(candidates(name, spellings, Fit.INFLECTED)), None)


def _read(file: str, source: str) -> OptionalPack:
    document, reader = read_documents(source, file)[0], Reader(say, Catalogue())
    remarks = tuple(reader.read(Text, each) for each in document.get("remarks", ()))
    return OptionalPack(file.removesuffix(".yaml"), reader.read(Text, document["name"]), remarks, source)
