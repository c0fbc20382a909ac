import pytest

from brosok import BrosokError
from brosok.files import read_scenes
from brosok.language import parse

CAST = "{Вера: {inventory: [фотография]}, Лев: {}, Мародёр: {}, Пёс: {}, Мутант 2: {}}"
WORLD = read_scenes(f"{{system: silence, cast: {CAST}}}")[0].world


@pytest.mark.parametrize(
    ("line", "verb", "arguments"),
    [
        ("/очередь 5 по мародёру", "burst", {"target": "Мародёр", "bullets": 5}),
        (
            "стреляю очередью 4 пули по мародеру и псу",
            "burst",
            {"target": "Мародёр", "others": ("Пёс",), "bullets": 4},
        ),
        ("стреляю в м2 в голову 30м", "shoot", {"target": "Мутант 2", "zone": "head", "distance": 30}),
        ("стреляю 2 раза в пса в упор", "shoot", {"target": "Пёс", "shots": 2, "point_blank": True}),
        ("ставлю заряд", "plant", {}),
        ("place charge", "plant", {}),
        ("plant the charge", "plant", {}),
        ("устанавливаю мину", "plant", {}),
        ("зал", "lie", {}),
        ("зам", "windup", {}),
        ("стреляю мародёру в спину", "shoot", {"target": "Мародёр", "plate": "back"}),
        ("стреляю по бегущему псу", "shoot", {"target": "Пёс", "running": True}),
        ("стреляю в неосновную руку мародёра", "shoot", {"target": "Мародёр", "zone": "off_arm"}),
        ("бью пса ногой в ногу", "strike", {"target": "Пёс", "kick": True, "zone": "leg"}),
        ("бросаю гранату в пса 8 м с выдержкой", "grenade", {"target": "Пёс", "distance": 8, "cooked": True}),
        (
            "граната в пса 8м таймер 3 раунда",
            "grenade",
            {"target": "Пёс", "distance": 8, "timer": "3 раунда"},
        ),
        ("граната в пса 8 м таймер=3", "grenade", {"target": "Пёс", "distance": 8, "timer": "3"}),
        ("закладываю заряд с таймером на пять минут", "plant", {"timer": "5 минут"}),
        ("бросаю мину в пса 8м", "grenade", {"target": "Пёс", "distance": 8}),
        ("закладываю мину", "plant", {}),
        ("заложить таймер=10 минут", "plant", {"timer": "10 минут"}),
        ("подрываю заряд", "detonate", {}),
        ("бегу сбивая пламя", "move", {"doing": "extinguish"}),
        ("бегу от пса", "move", {"target": "Пёс", "away": True}),
        ("иду 3м перезаряжая", "move", {"distance": 3, "doing": "reload"}),
        ("проверка ловкости 60", "check", {"ability": "agility", "difficulty": 60}),
        ("передаю Льву фотографию", "hand", {"target": "Лев", "item": "фотография"}),
        ("перевязываю Льва", "use", {"target": "Лев", "purpose": "dress"}),
        ("лечу Льва аптечкой", "use", {"target": "Лев", "item": "medkit"}),
        ("стреляю из автомата в пса", "shoot", {"target": "Пёс", "weapon": "akmn"}),
        ("бью Льва кувалдой", "strike", {"target": "Лев", "weapon": "sledgehammer"}),
        ("метаю нож в пса 5м", "throw", {"target": "Пёс", "weapon": "knife", "distance": 5}),
        ("очередь по псу в левую руку", "burst", {"target": "Пёс", "zone": "off_arm"}),
        ("даю очередь по псу 5 патронов", "burst", {"target": "Пёс", "bullets": 5}),
        ("стреляю три раза в пса", "shoot", {"target": "Пёс", "shots": 3}),
        ("бью пса рукой", "strike", {"target": "Пёс", "weapon": "fists"}),
        ("пинаю пса", "strike", {"target": "Пёс", "kick": True}),
        ("перевязываю себя", "use", {"purpose": "dress"}),
        ("пью воду", "use", {"item": "water", "purpose": "consume"}),
        ("целюсь на ходу", "aim", {"moving": True}),
        ("бегу ко Льву", "move", {"target": "Лев"}),
        ("забрать у мародёра нож", "take", {"target": "Мародёр", "item": "knife"}),
        ("дать Вере 2 бинта", "give", {"target": "Вера", "item": "bandage", "count": 2}),
        ("дать Вере бинт x3", "give", {"target": "Вера", "item": "bandage", "count": 3}),
        ("дать Вере ключ от комнаты 12", "give", {"target": "Вера", "item": "ключ от комнаты 12"}),
        ("кидаю кирпич в пса 3м", "throw", {"target": "Пёс", "weapon": "brick", "distance": 3}),
        ("бью пса прикладом", "strike", {"target": "Пёс", "weapon": "fists"}),
        ("хватаю пса", "manoeuvre", {"target": "Пёс", "effect": "grapple"}),
        ("отхожу от пса", "move", {"target": "Пёс", "away": True}),
        ("накладываю шину Льву", "use", {"target": "Лев", "item": "splint"}),
        ("подрываю заряд в 3 м от пса", "detonate", {"target": "Пёс", "distance": 3}),
        ("ложусь на землю", "lie", {}),
        ("pass", "next", {}),
        ("лечь", "lie", {}),
        ("ложусь", "lie", {}),
        ("сажусь", "crouch", {}),
        ("встаю", "stand", {}),
        ("take cover", "cover", {}),
    ],
)
def test_natural_typing(line, verb, arguments):
    order = parse(line, WORLD).order
    assert (order.verb, dict(order.arguments)) == (verb, arguments)


@pytest.mark.parametrize("line", ["стреляю в левую ногу", "стреляю в левого", "атакую пса"])
def test_what_is_unclear_is_never_guessed(line):
    with pytest.raises(BrosokError):
        parse(line, WORLD)


@pytest.mark.parametrize(
    "line", ["стреляю в пса на бегу", "очередь На ходу по псу", "shoot Пёс while running"]
)
def test_a_running_shooter_is_not_taken_for_a_running_target(line):
    with pytest.raises(BrosokError, match="two actions"):
        parse(line, WORLD)
