"""A campaign of each game in each language, made with every table verb and left with everything waiting."""

import json
import os
import shutil
from pathlib import Path

from brosok import BrosokError, Campaign, Language
from brosok.campaign import GAME_MASTER, export_campaign, write_export
from brosok.files import demo_scene, find_system
from brosok.language import parse

from ..observing import NOW, lacking, log_of, played_on, state_of, viewer_called

# Everywhere below, `|` parts the English from the Russian.
WORDS = {
    "ann": "Ann | Аня",
    "bob": "Bob | Борис",
    "cat": "Cat | Катя",
    "dan": "Dan | Даня",
    "guard": "Old Guard | Старый Сторож",
    "awl": "name: Awl | имя: Шило",
    "pin": "name: Pin | имя: Булавка",
    "nail": "name: Nail | имя: Гвоздь",
    "gm": "gm | gm",
    "spectator": "spectator | spectator",
}
GAMES = {
    "ruins": {
        "A": "Drifter | Бродяга",
        "B": "Spark | Искра",
        "F": "Alpha | Альфа",
        "at": "Alpha | Альфу",
        "hit": "attack | атакую",
        "badly": "mod=-50 | мод=-50",
        "well": "mod=50 | мод=50",
        "sturdy": "hp=900 | хп=900",
        "field": "strength | сила",
        "scene": "dark=yes | темнота=да",
        "ruling": "dodge_difficulty=12 | сложность уклонения=12",
        "other_ruling": "critical_damage=total | штраф за раны=1",
        "item": "shield | щит",
        "faults": " | ",
        "waiver": " | ",
        "turn": "check strength 10 | проверка силы 10",
    },
    "silence": {
        "A": "Vera | Вера",
        "B": "Lev | Лев",
        "F": "Marauder | Мародёр",
        "at": "Marauder | мародёра",
        "hit": "strike | бью",
        "badly": "mod=-200 | мод=-200",
        "well": "mod=200 | мод=200",
        "sturdy": "hp=900 at=[0,1] | хп=900 at=[0,1]",
        "field": "luck | удача",
        "scene": "prologue=yes | пролог=да",
        "ruling": "flashback_damage=5 | урон флешбека=5",
        "other_ruling": "volley_armour=sum | голод за сутки=5",
        "item": "medkit | аптечку",
        "faults": "\nstrength: 30 | \nсила: 30",
        "waiver": "waive=all | простить=все",
        "turn": "crouch; stand | присесть; встать",
    },
    "hammer": {
        "A": "Gromov | Громов",
        "B": "Kim | Ким",
        "F": "Ferret | Хорёк",
        "at": "Ferret | в Хорька",
        "hit": "attack | стреляю",
        "badly": "difficulty=900 | сложность=900",
        "well": "difficulty=1 | сложность=1",
        "sturdy": "hp=900 | хп=900",
        "field": "hp | хп",
        "scene": "briefing=Hurry | briefing=Скорее",
        "ruling": "streak_limit=5 | предел серии=5",
        "other_ruling": "one_try=false | одна попытка=нет",
        "item": "grenade | гранату",
        "faults": " | ",
        "waiver": " | ",
        "turn": "cover | укрыться",
    },
}
OPENING = """
gm> assign {A} {ann} | назначить {A} {ann}
gm> assign "{B}" "{bob}" | назначить «{B}» «{bob}»
gm> allow dice mod undo | разрешить кости мод отмена
gm> forbid undo | запретить отмена
ann> shuffle any words at all | перемешать любые слова
ann> save sword 2d6+3 | запомнить меч 2к6+3
ann> save old d4 | запомнить старый к4
ann> forget old | забыть старый
gm> save table omen d100 | запомнить стол знак к100
gm> say The tunnel goes dark. | сказать В тоннеле гаснет свет.
ann> {A}: say Who is there? | {A}: сказать Кто здесь?
gm> secret roll d20 # ambush | тайно бросок к20 # засада
gm> reveal | раскрыть
gm> whisper {ann} The floor is a trap. | шепнуть {ann} Под ногами ловушка.
bob> whisper gm I hide the knife. | шепнуть мастеру Прячу нож.
bob> roll d20+1 secret | бросок к20+1 тайно
gm> deadline 24h | срок 24ч
gm> set {A} {sturdy} | изменить {A} {sturdy}
gm> set {B} {sturdy} | изменить {B} {sturdy}
gm> set {F} {sturdy} | изменить {F} {sturdy}
gm> fight | бой
gm> next | дальше
ann> declare {hit} {at} | заявить {hit} {at}
ann> withdraw | отозвать
bob> declare {turn} | заявить {turn}
gm> lock | стоп
gm> unlock | приём
gm> resolve | разыграть
gm> end | конец
gm> {A}: {hit} {at} {well} | {A}: {hit} {at} {well}
gm> amend {badly} | поправка {badly}
gm> chapter | глава
cat> submit {nail} | подать {nail}
gm> decline {cat} # too dull | отклонить {cat} # скучно
cat> submit {awl}{faults} | подать {awl}{faults}
gm> {A}: {hit} {at} {badly} # to be amended | {A}: {hit} {at} {badly} # будет поправка
"""
AFTER_THE_ACTION = """
gm> add bandit x2 hp=25 | добавить 2 бандита хп=25
gm> add "{guard}" side=foes hp=900 | добавить «{guard}» сторона=враги хп=900
gm> add bandit name=Grub # late | добавить бандит имя=Хмырь # опоздал
gm> set {F} hp-=3 # a splinter | изменить {F} хп-=3 # заноза
gm> set {A}.hp-=2 {B}.{field}=7 {B}.hp=800 | изменить {A}.хп-=2 {B}.{field}=7 {B}.хп=800
gm> set {scene} | изменить {scene}
gm> secret set "{guard}".hp+=5 | тайно изменить «{guard}».хп+=5
gm> condition {guard} +cover | состояние {guard} +укрытие
gm> condition {B} +cover | состояние {B} + укрытие
gm> condition {B} -cover | состояние {B} −укрытие
gm> ruling {ruling} | трактовка {ruling}
gm> wait 3h | ждать 3ч
gm> wait 1d 30m | ждать 2 часа
gm> pack tables: {{Weather: [clear, rain, storm]}} | набор таблицы: {{Погода: [ясно, дождь, буря]}}
gm> pack\\ncreatures:\\n  Sniper: {{base: bandit}} | набор\\nсущества:\\n  Снайпер: {{основа: бандит}}
gm> add sniper | добавить снайпера
gm> table weather | таблица погода
gm> roll 4d6kh3 # a new score | бросок 4к6 # новая черта
ann> roll sword+2 | бросок меч+2
bob> 2d6+1 | 2к6+1
gm> enrol {waiver}\\n{pin}{faults} | зачислить {waiver}\\n{pin}{faults}
gm> enrol random | зачислить случайного
gm> approve {cat} {waiver} | одобрить {cat} {waiver}
gm> remove Grub "Bandit 2" | убрать Хмыря «Бандит 2»
gm> give {A} {item} | дать {A} {item}
gm> set {F}.hp=1 | изменить {F}.хп=1
gm> undo | отмена
gm> fight | бой
ann> declare {hit} Sniper else {at} | заявить {hit} «Снайпер» иначе {at}
bob> declare {turn} secret | заявить {turn} тайно
cat> declare pass | заявить пас
gm> remove Sniper | убрать Снайпера
dan> submit {nail}{faults} | подать {nail}{faults}
"""
A_REACTION_WAITS = """
bob> always ask | всегда спрашивать
gm> {F}: {hit} {B} {well} force | {F}: {hit} {B} {well} принудительно
"""
ANSWER = "bob> answer dodge | ответ уклонение\n"
QUERIES = """
spectator> status | статус
ann> sheet | лист
ann> saved | макросы
ann> orders | заявки
ann> why | почему
ann> log 5 | журнал 5
ann> luck | удача
ann> dice | кости
ann> customs | уговор
ann> rules | правила
ann> help roll | помощь бросок
ann> odds 2d6 | шансы 2к6
ann> application | анкета
gm> applicants | кандидаты
gm> catalogue | каталог
"""
SEQUELS = {
    "resolve": "{answer}gm> resolve | разыграть",
    "approve": "gm> approve {dan} {waiver} | одобрить {dan} {waiver}",
    "undo": "gm> undo | отмена\n" * 12,
    "rolls": "ann> roll sword | бросок меч\nbob> roll omen | бросок знак\ngm> table weather | таблица погода",
    "amend an option": "gm> amend entry={n} {well} | поправка №{n} {well}\ngm> undo | отмена",
    "amend a condition": "{answer}gm> amend entry={n} {F} +cover | поправка №{n} {F} +укрытие",
    "amend a sheet": "gm> amend entry={n} set {F}.hp=500 | поправка №{n} изменить {F}.хп=500",
    "amend a ruling": "gm> amend entry={n} ruling {other_ruling} | поправка №{n} трактовка {other_ruling}",
    "amend and play": "gm> amend entry={n} {well} | поправка №{n} {well}\n{answer}gm> resolve | разыграть",
}


def steps_of(script, game, language, **more):
    """Pairs of who types and what."""
    side = 0 if language is Language.EN else 1
    words = {name: text.split(" | ")[side] for name, text in (WORDS | GAMES[game]).items()} | more
    script = script.replace("{answer}", ANSWER if has_reactions(game) else "")
    lines = (line.split("> ", 1) for line in script.strip().splitlines())
    return [
        (words[who], line.split(" | ")[side].replace("\\n", "\n").format(**words).strip())
        for who, line in lines
    ]


def has_reactions(game):
    return game != "hammer"


def record(folder):
    folder.mkdir(parents=True)
    for language in Language:
        used, offered = set(), set()
        for game in GAMES:
            _record(folder, game, language, used)
            with Campaign.open(f"{game}-{language}") as campaign:
                own = {each.id for each in campaign.world.system.own_actions}
                offered |= {each.id for each in campaign.verbs(GAME_MASTER)} - own
        # A forecast stores nothing, and takes long.
        assert offered - used == {"forecast"}, offered - used


def _record(folder, game, language, used):
    name, journals = f"{game}-{language}", Path(os.environ["BROSOK_HOME"]) / "campaigns"

    def play(campaign, script, **more):
        campaign.clock = lambda: NOW
        steps, states = steps_of(script, game, language, **more), []
        for step in steps:
            try:
                used.add(parse(step[1], campaign.world, campaign.verbs(GAME_MASTER)).verb.id)
                states += played_on(campaign, [step])
            except BrosokError as error:
                raise AssertionError(f"{name}: {step}: {error}") from error
        return {"steps": steps, "states": states}

    with Campaign.create(name, demo_scene(find_system(game), language).world) as campaign:
        play(campaign, OPENING)
        action = campaign.cursor(GAME_MASTER)
        play(campaign, AFTER_THE_ACTION + A_REACTION_WAITS.lstrip() * has_reactions(game))
        state = state_of(campaign)
        assert (bool(state["waiting"]), len(state["orders"])) == (has_reactions(game), 3), name
        readers = {who: viewer_called(who) for who, _ in steps_of(QUERIES, game, language)}
        expected = {
            "states": {who: state_of(campaign, viewer) for who, viewer in readers.items()},
            "logs": {who: log_of(campaign, viewer) for who, viewer in readers.items()},
            "queries": play(campaign, QUERIES)["steps"],
            "sequels": {},
        }
        write_export(export_campaign(campaign), folder / f"{name}.json")
        write_export(export_campaign(campaign, readers["spectator"]), folder / f"{name}.public.json")
    shutil.copy(journals / f"{name}.sqlite", folder)
    for number, (title, script) in enumerate(SEQUELS.items()):
        shutil.copy(folder / f"{name}.sqlite", journals / f"{name}-{number}.sqlite")
        with Campaign.open(f"{name}-{number}") as campaign:
            sequel = expected["sequels"][title] = play(campaign, script, n=action)
        assert title == "rolls" or lacking(state, sequel["states"][0]), (name, title)
        if title.startswith("amend"):
            _forget_who_was_lost(sequel["states"])
    (folder / f"{name}.expected.json").write_text(json.dumps(expected, ensure_ascii=False), "utf-8")


def _forget_who_was_lost(states):
    """An amendment took the player and the order from a character who had joined since. That is no promise."""
    for state in states:
        del state["orders"]
        for card in state["cast"]:
            if card["player"] is None:
                del card["player"]
