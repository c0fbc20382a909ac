"""Keeps a release's names importable after they move. Keys are as released, values as now, both under `brosok`."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from operator import attrgetter
from types import ModuleType


def _moved(old: str, new: str, modules: str) -> dict[str, str]:
    return {f"{old}.{each}": f"{new}.{each}" for each in modules.split()}


MODULES = {
    "analysis.plans": "language.plans",
    "bots.binding": "bots.campaigns",
    "bots.mail": "bots.queues",
    "bots.station": "bots.adapter",
    "campaign.auditing": "campaign.fair.audit",
    "campaign.invitations": "hosting.invitations",
    "campaign.roles": "campaign.model.roles",
    "campaign.storage": "campaign.model.encoding",
    "campaign.verbs.values": "campaign.views.values",
    "web.founding": "hosting.founding",
    **_moved("campaign", "campaign.commands", "acting dispatch permissions saved_rolls"),
    **_moved("campaign", "campaign.journal", "database home"),
    **_moved("campaign", "campaign.views", "assumptions chances overview reference"),
    **_moved("files", "records", "documents edits names paths plain reading"),
}
NAMES = {
    "bots.messages:Letter": "bots.messages:Outgoing",
    "bots.pace:Rate": "hosting.limits:Rate",
    "bots.post:shortened": "bots.batch:shortened",
    "bots.settings:Settings": "bots.settings:BotSettings",
    "bots.station:Station": "bots.adapter:BaseAdapter",
}
MEMBERS = {
    "bots.station:Station.by_the_way": "in_background",
    "bots.station:Station.office": "bot",
    "campaign:Campaign.desk": "transaction",
}


def _rows(table: dict[str, str], module: str) -> dict[str, str]:
    """The rows that this module of today's answers for, by what follows the colon."""
    split = ((*old.split(":"), new) for old, new in table.items())
    return {name: new for was, name, new in split if f"brosok.{MODULES.get(was, was)}" == module}


def _add_former_names(module: ModuleType) -> None:
    names = _rows(NAMES, module.__name__)

    def former(name: str) -> object:
        if name not in names:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        path, new = names[name].split(":")
        return getattr(import_module(f"brosok.{path}"), new)

    vars(module)["__getattr__"] = former
    for old, new in _rows(MEMBERS, module.__name__).items():
        owner, member = old.split(".")
        kind = getattr(module, owner)
        setattr(kind, member, getattr(kind, new, property(attrgetter(new))))


class _Finder:
    """Loads the modules that the tables name, and leaves every other alone."""

    def __init__(self) -> None:
        released = {old.split(":")[0] for old in (*MODULES, *NAMES, *MEMBERS)}
        self._named = {f"brosok.{each}" for old in released for each in (old, MODULES.get(old, old))}

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in self._named:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Loader(name, spec.origin or "")
        return spec


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        if moved := MODULES.get(self.name.removeprefix("brosok.")):
            sys.modules[self.name] = import_module(f"brosok.{moved}")
            return
        if self.path:  # a module that is gone has no file, and holds only its former names
            super().exec_module(module)
        _add_former_names(module)


sys.meta_path.insert(0, _Finder())
