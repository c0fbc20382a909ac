"""Users' files, and everything else that turns written data into the engine's records."""

from brosok.files.exports import export_catalogue
from brosok.files.packs import Pack
from brosok.files.scenes import Scene, Step, demo_scene, load_scenes, read_scenes
from brosok.files.spreadsheets.answers import Answers
from brosok.files.worlds import empty_world, find_system

__all__ = [
    "Answers", "Pack", "Scene", "Step", "demo_scene", "empty_world", "export_catalogue", "find_system",
    "load_scenes", "read_scenes",
]  # fmt: skip
