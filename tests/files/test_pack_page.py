import re
from pathlib import Path

from brosok import Pack
from brosok.files import empty_world, find_system

PAGE = (Path(__file__).parents[2] / "docs" / "packs.md").read_text("utf-8")


def test_its_packs_load():
    packs = [Pack(text.encode()) for text in re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)]
    assert packs
    for pack in packs:
        assert pack.over(empty_world(pack.system)) != empty_world(pack.system)


def test_it_lists_each_games_slots():
    rows = re.findall(r"^\| `(\w+)` \| ([`\w, ]+) \| the ", PAGE, re.MULTILINE)
    assert len(rows) == 3
    for game, slots in rows:
        assert re.findall(r"\w+", slots) == list(find_system(game).slot)
