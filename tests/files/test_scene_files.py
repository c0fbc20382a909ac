import pytest

from brosok import BrosokError, load_scenes
from brosok.files import read_scenes

SCENE = """\
system: ruins
cast:
  Шило:
    strength: 14
    weapon: {damage: 2d6, attribute: strength}
    conditions: [cover]
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
@pytest.mark.parametrize("indent", ["  ", "\t", "\xa0\xa0"])
def test_a_scene_reads_the_same_however_it_was_saved(tmp_path, encoding, indent):
    file = tmp_path / "scene.yaml"
    file.write_bytes(SCENE.replace("  ", indent).replace("\n", "\r\n").encode(encoding))
    assert load_scenes(file)[0].world == read_scenes(SCENE)[0].world


def test_keys_and_values_may_be_russian():
    russian = """
        система: Стальные Руины
        персонажи:
          Шило: {Сила: 14, оружие: {урон: 2к6, характеристика: сила}, состояния: укрытие}
    """
    assert read_scenes(russian)[0].world == read_scenes(SCENE)[0].world


def test_names_stay_what_was_typed():
    world = read_scenes("system: ruins\ncast:\n  no: {gear: [on, 1e3, 010]}\n  1e3:\n")[0].world
    assert [(each.name, each.gear) for each in world.cast] == [("no", ("on", "1e3", "010")), ("1e3", ())]


def test_anchors_and_merges():
    world = read_scenes("system: ruins\ncast:\n  A: &a {hp: 7, size: 2}\n  B: {<<: *a, hp: 9}")[0].world
    assert (world["B"].hp, world["B"].size) == (9, 2)


@pytest.mark.parametrize(
    ("old", "new", "line", "told"),
    [
        ("strength: 14", "strenght: 14", 4, "“strength”"),
        ("damage", "damge", 5, "“damage”"),
        ("cast", "casts", 2, "“cast”"),
        ("system", "sistem", 1, "“system”"),
        ("system: ruins", "dark: true", 1, "“system” is missing"),
        ("ruins", "ruin", 1, "“ruins”"),
        ("14", "many", 4, "not a number"),
        ("14", "14.5", 4, "whole number"),
        ("strength: 14", "size: 6", 4, "from 1 to 5"),
        ("2d6", "2d", 5, "Шило.weapon.damage"),
        ("damage: 2d6, ", "", 5, "“damage” is missing"),
        ("cover", "covre", 6, "“cover”"),
        ("{damage: 2d6, attribute: strength}", "Трещётка Свалки", 5, "Трещотка Свалки"),
        ("strength: 14", "strength: 14\n    strength: 15", 5, "twice"),
        ("strength: 14", "strength: 14\n    сила: 15", 5, "twice"),
        ("strength: 14", "hp: 9\n    max_hp: 5", 3, "maximum"),
        ("[cover]", "[cover", 6, "YAML"),
        ("[cover]", "[cover]\n  шило: {}", 7, "taken"),
        ("[cover]", "[cover]\nrulings: {ties: maybe}", 7, "succeed, fail"),
        ("[cover]", "[cover]\nsteps:\n  - {do: next, dise: []}", 8, "“dice”"),
        ("[cover]", "[cover]\nsteps:\n  - do: Шило: stand", 8, "quotes"),
    ],
)
def test_a_fault_names_the_file_the_line_and_the_mend(old, new, line, told):
    with pytest.raises(BrosokError) as fault:
        read_scenes(SCENE.replace(old, new), "ambush.yaml")
    assert str(fault.value).startswith(f"ambush.yaml, line {line}:")
    assert told in str(fault.value)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("# nothing", "no scene"),
        ("- a\n- b", "Pairs"),
        ("[" * 5000, "nesting"),
        ("a: &a [*a]", "nesting"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25)), "aliases"),
    ],
    ids=["empty", "list", "deep", "circular", "exponential"],
)
def test_what_is_no_scene_at_all(text, told):
    with pytest.raises(BrosokError, match=told):
        read_scenes(text)


def test_files_that_cannot_be_read(tmp_path):
    (tmp_path / "binary").write_bytes(bytes(range(256)) + b"\0\0\0")
    for name, told in [("absent", "no file"), (".", "folder"), ("binary", "text")]:
        with pytest.raises(BrosokError, match=told):
            load_scenes(tmp_path / name)
