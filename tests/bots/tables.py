"""Tables set for the tests."""

from brosok import Campaign
from brosok.files import read_scenes

from .fakes.platform import ANYA, BORIS, MASTER

SCENE = """
system: ruins
cast:
  Бродяга: {hp: 400, base_defence: 1, reaction: ask}
  Искра: {hp: 400}
  Альфа: {side: foes, hp: 777, strength: 30}
"""
GRENADIER = """
system: silence
cast:
  Вера: {strength: 8, weapon: grenade}
  Пёс: {side: foes}
"""


def seated(chat, game="ruins", command="new"):
    chat.say(MASTER, f"/{command} {game} стол")
    for player in (ANYA, BORIS):
        chat.say(player, "/join")
    return chat


def cast(chat):
    """Аня plays Бродяга and Борис plays Искра, against Альфа."""
    seated(chat)
    chat.say(MASTER, '/add "Бродяга" hp=400 base_defence=1 reaction=ask')
    for line in ('add "Искра" hp=400', "add name=Альфа side=foes hp=777 strength=30", "assign Бродяга Аня"):
        chat.say(MASTER, f"/{line}")
    chat.say(MASTER, f"/assign Искра {chat.mention(BORIS)}")
    return chat


def elsewhere(name="веб"):
    """A campaign that began at another door, where Аня already plays."""
    campaign = Campaign.create(name, read_scenes(SCENE)[0].world)
    campaign.do("assign Бродяга Аня")
    return campaign


def turn_of(chat, name):
    """Start a fight and pass turns until it is this character's. What the last command brought comes back."""
    heard = chat.say(MASTER, "/fight")
    while f"ход: {name}" not in heard.public:
        heard = chat.say(MASTER, "/next")
    return heard


def attacked(chat):
    """Альфа hits Бродяга, who is asked to react. Only a natural 1 can miss."""
    while not (heard := chat.say(MASTER, "/Альфа: атакует Бродягу принудительно")).buttons.get("Уклонение"):
        chat.say(MASTER, "/undo")
    return heard
