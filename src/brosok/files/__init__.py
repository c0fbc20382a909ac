"""Users' files, and everything else that turns written data into the engine's records."""

from brosok.files.scenes import Scene, Step, demo_scene, load_scenes, read_scenes
from brosok.files.worlds import empty_world, find_system

__all__ = ["Scene", "Step", "demo_scene", "empty_world", "find_system", "load_scenes", "read_scenes"]
