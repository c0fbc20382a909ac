"""A seeded evening at a Russian table, mistakes and all, and the Latin words that it may be answered with."""

import random
import re

from brosok import Language
from brosok.campaign.verbs import table_verbs
from brosok.engine import fields_of
from brosok.files import demo_scene, find_system

GAMES = ("ruins", "silence", "hammer")
PLAYER = "Аня"

_ALLOWED = re.compile(
    r"""
      https?://\S+
    | \bbrosok(?:\ [a-z]+)*(?:\ [А-Я]+|\ --[a-z]+)*    # a command for the terminal
    | \b[0-9a-f]{8,}\b                                 # a fingerprint
    | \b[0-9]*d[0-9%F]+(?:k[hl]|cs|mi|ma|r[or])?[0-9]*\b | \bx[0-9]+\b
    | /new\ [a-z]+                                     # a game's id in a bot's command
    | \b[xyXY]\b                                       # coordinates
    | \[/?(?:b|i|quote|spoiler)\]                      # a forum post
    | (?<![A-Za-z])(?:HP|UTC|YAML|JSON|CSV|XLSX|Excel|Markdown|phpBB|dm\.am|OpenAPI|Google|Enter)\b
    """,
    re.VERBOSE,
)
_SPOKEN_FOR_A_CHARACTER = ("declare", "withdraw", "always", "answer")
_SLOW = ("odds", "forecast")


def latin_words(text):
    return re.findall(r"[A-Za-z_]*[A-Za-z][A-Za-z_]*", _ALLOWED.sub(" ", text))


def demo(game):
    return demo_scene(find_system(game), Language.RU)


def evening(world, share=1.0):
    """Pairs of whether the player speaks, and the line. `share` is how much of it is wanted."""
    chance, hero = random.Random(world.system.id), world.cast[0].name
    lines = [*_commands(world, chance), *_edits(world), *_packs(world), *_questions(world)]
    lines = chance.sample(lines, round(share * len(lines)))
    yield False, f'назначить "{hero}" {PLAYER}'
    for line in lines:
        yield chance.random() < 0.2, line


def _titles(world, keys):
    wording = world.system.say
    return [wording(key).say(Language.RU) for key in keys if key in wording]


def _mistyped(word, chance):
    place = chance.randrange(len(word))
    return f"{word[:place]}ъ{word[place + 1 :]}"


def _commands(world, chance):
    hero, foe = world.cast[0].name, world.cast[-1].name
    for verb, wording in table_verbs(world).items():
        title, example = (wording(f"{kind}.{verb.id}").say(Language.RU) for kind in ("verb", "example"))
        yield f"помощь {title}"
        if verb.id in (*_SLOW, "remove"):
            continue
        actor = f"{hero}: " * (verb.has_actor or verb.id in _SPOKEN_FOR_A_CHARACTER)
        example = example.replace("Имя", foe).replace("Другого", world.cast[-2].name)
        yield from (actor + example, "почему", actor + title, actor + _mistyped(title, chance))
        yield from (f"{actor}{title} ерунда", f"{actor}{example} ерунда=1")
        for parameter in verb.parameters:
            option = wording(f"option.{parameter.name}").say(Language.RU).replace(" ", "_")
            yield f"{actor}{example} {option}={chance.choice(['ерунда', 'ерунда', '-999999'])}"


def _edits(world):
    hero, system = world.cast[0].name, world.system
    for owner, kind in (
        (f'изменить "{hero}".', system.sheet),
        ("изменить ", system.scene),
        ("трактовка ", system.rulings),
    ):
        yield f"{owner}ерунда=1"
        for title in _titles(world, (f"field.{name}" for name in fields_of(kind))):
            path = owner + title.replace("HP", "хп").replace(". ", " ").replace(" ", "_")
            yield from (f"{path}=ерунда", f"{path}=2", f"{path}.ерунда=1")


def _packs(world):
    yield from ("набор ерунда: 1", "набор система: ерунда", "набор трактовки: {ерунда: 1}", "набор оружие: [")
    for shelf, kind in world.system.shelves.items():
        (title,) = _titles(world, [f"shelf.{shelf}"])
        yield f"каталог {title}"
        yield from (f"набор {title}: {{Штука: {body}}}" for body in ("{ерунда: 1}", "{основа: ерунда}", "{}"))
        for field in _titles(world, (f"field.{name}" for name in getattr(kind, "__annotations__", ()))):
            yield f"набор {title}: {{Штука: {{{field}: ерунда}}}}"
    for body in (
        "{имя: Шило, ерунда: 1}",
        "{имя: Шило, хп: ерунда}",
        "{имя: Шило, оружие: {урон: ы}}",
        "{имя: [",
    ):
        yield from (f"{verb} {body}" for verb in ("анкета", "зачислить", "подать"))


def _questions(world):
    hero = world.cast[0].name
    yield from ("помощь", "правила", "статус", "журнал", "уговор", "шансы 2к6", "шансы ерунда")
    yield from (f"лист {each.name}" for each in world.cast)
    yield from (
        f"правила {title}" for title in _titles(world, (f"{x}.title" for x in world.system.all_rules))
    )
    check = world.system.say("example.check").say(Language.RU)
    for path in ("ерунда", f"{hero}.хп", f"{hero}.ерунда", "результат.ерунда"):
        yield f'шансы {hero}: {check} что="{path}"'
