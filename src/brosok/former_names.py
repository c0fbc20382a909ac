"""Keeps a release's modules importable after they move. Keys are as released, values as now."""

import sys
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType


def _moved(old: str, new: str, modules: str) -> dict[str, str]:
    return {f"{old}.{each}": f"{new}.{each}" for each in modules.split()}


MODULES = {
    "analysis.plans": "language.plans",
    "bots.binding": "bots.campaigns",
    "bots.mail": "bots.queues",
    "bots.pace": "hosting.limits",
    "bots.post": "bots.batch",
    "bots.station": "bots.adapter",
    "campaign.auditing": "campaign.fair.audit",
    "campaign.fairness": "campaign.fair.keys",
    "campaign.invitations": "hosting.invitations",
    "campaign.storage": "campaign.model.encoding",
    "campaign.verbs.values": "campaign.views.values",
    "systems.hammer.phrases": "engine.phrases",
    "web.founding": "hosting.founding",
    **_moved("campaign", "campaign.commands", "acting dispatch permissions saved_rolls"),
    **_moved("campaign", "campaign.journal", "database home"),
    **_moved("campaign", "campaign.model", "entries roles table"),
    **_moved("campaign", "campaign.views", "assumptions chances overview reference"),
    **_moved("files", "records", "documents edits names paths plain reading"),
}
_NOW = {f"brosok.{old}": f"brosok.{new}" for old, new in MODULES.items()}


class _Finder(Loader):
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in _NOW else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(_NOW[module.__name__])


sys.meta_path.append(_Finder())
