import re
from pathlib import Path

import pytest

from brosok import Pack
from brosok.files import empty_world, find_system

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "packs.md").read_text("utf-8")


@pytest.mark.parametrize("page", ["packs.md", "packs.ru.md", "homebrew.md", "homebrew.ru.md"])
def test_its_packs_load(page):
    texts = re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    packs = [Pack(text.encode()) for text in texts]
    assert packs
    for pack in packs:
        assert pack.over(empty_world(pack.system)) != empty_world(pack.system)


def test_it_lists_each_games_slots():
    rows = re.findall(r"^\| `(\w+)` \| ([`\w, ]+) \| the ", PAGE, re.MULTILINE)
    assert len(rows) == 3
    for game, slots in rows:
        assert re.findall(r"\w+", slots) == list(find_system(game).slot)
