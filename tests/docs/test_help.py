"""The example that `help` gives for each verb runs in the game's demo. Abilities have scenes of their own."""

import pytest

from brosok import BrosokError, Campaign, Language
from brosok.campaign import GAME_MASTER, Viewer
from brosok.campaign.verbs import table_verbs
from brosok.dice import SeededSource
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.files import demo_scene
from brosok.files.forms import random_application
from brosok.systems import load_system

GAMES = ("ruins", "silence", "hammer")
SPOKEN_FOR_A_CHARACTER = ("declare", "withdraw", "always", "answer", "hold", "interpret", "post")

# What must have happened first. `{0}` and so on are the demo's cast, and `<verb>` is that verb's own example.
FIRST = {
    **dict.fromkeys(("next", "end", "grant"), "fight"),
    **dict.fromkeys(("undo", "why", "amend"), "<check>"),
    **dict.fromkeys(("withdraw", "resolve"), "<declare>"),
    **dict.fromkeys(("approve", "decline"), "<submit>"),
    "auto": "set {0}.side=reds {1}.side=blues {2}.side=greens; fight",
    **dict.fromkeys(("reorder", "delay"), "fight"),
    **dict.fromkeys(("visit", "broadcast"), "<place>"),
    "spring": "<hold>",
    "unveil": "<conceal>",
    "unmask": "<mask>",
    "forget": "<save>",
    "unnote": "<note>",
    "unschedule": "<after>",
    **dict.fromkeys(("table", "erase"), "<pack>"),
    "disclose": "pack gear: [Hook]",
    "reveal": "roll d6 secret",
    "forecast": "add Stranger side=foes",
    "ruins aid": "condition {1} +bleeding",
    "ruins stand": "condition {0} +prone",
    "ruins repair": "condition {0} +broken_weapon",
    "ruins use": "give {0} crowbar",
    "ruins take": "set {2}.hp=0",
    "ruins answer": "set {2}.weapon.bonus=50; {2}: attack {0} react=ask",
    "silence answer": "{2}: strike {0} mod=500 react=ask",
    "silence ready": "condition {0} +disarmed",
    "silence reload": "set {0}.weapon.ammo=1",
    "silence stand": "condition {0} +prone",
    "silence use": "set {0}.hp-=1",
    "silence throw": "set {0}.weapon=knife",
    "silence grenade": "<swap>",
    "silence detonate": "<swap>",
    "silence plant": "set {0}.weapon=timed_charge",
    "silence windup": "set {0}.weapon=sledgehammer",
    "silence extinguish": "condition {0} +burning",
    "silence take": "give {2} knife; set {2}.hp=0",
    "silence drop": "give {0} knife",
    "hammer reorder": "set {3}.side=foes; fight",
    "hammer reload": "{0}: attack {3}",
    "hammer equip": "give {0} rgd5; {0}: equip pm",
    "hammer aid": "set {1}.hp-=1",
    "hammer listen": "{0}: infiltrate {group} effectiveness=100 difficulty=1",
    "hammer test_loyalty": "{0}: recruit {3} by=persuasion effectiveness=100 difficulty=1",
    "hammer psi": "set {0}.psi=alpha",
}
NOT_IN_THE_GAME = ("hammer always", "hammer answer")


class Sitting:
    def __init__(self, campaign, language):
        self.campaign, self.language = campaign, language
        self.names = [each.name for each in campaign.world.cast]
        self.verbs = {verb.id: (verb, wording) for verb, wording in table_verbs(campaign.world).items()}

    def example(self, verb_id):
        """As `help` gives it, with real names where it has placeholders."""
        verb, wording = self.verbs[verb_id]
        line, world = wording(f"example.{verb_id}").say(self.language), self.campaign.world
        ruling, value = next(iter(vars(world.rulings).items()))
        for placeholders, real in {
            ("Name", "Имя"): self.names[-1],
            ("Other", "Другого"): self.names[-2],
            ("key=value", "ключ=значение"): f"{ruling}={value}",
        }.items():
            for placeholder in placeholders:
                line = line.replace(placeholder, real)
        if verb_id == "submit":
            if world.system.creation:
                line = f"submit\n{random_application(world, SeededSource(1), self.language)}"
            return self.campaign.do(line, by=Viewer.player("Игрок" if self.language == "ru" else "Player"))
        speaker = f"{self.names[0]}: " * (verb.has_actor or verb_id in SPOKEN_FOR_A_CHARACTER)
        return self.campaign.do(speaker + line, by=GAME_MASTER)

    def prepare(self, lines):
        group = "Артель" if self.language == "ru" else "Workshop"
        for line in filter(None, lines.split("; ")):
            if line.startswith("<"):
                self.example(line.strip("<>"))
            else:
                self.campaign.do(line.format(*self.names, group=group))


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("game", GAMES)
def test_every_example_runs(game, language):
    world, refused = demo_scene(load_system(game), language).world, {}
    for verb in (each for each in table_verbs(world) if not isinstance(each, AbilityAction)):
        with Campaign.in_memory(world, SeededSource(1)) as campaign:
            sitting = Sitting(campaign, language)
            try:
                sitting.prepare(FIRST.get(f"{game} {verb.id}") or FIRST.get(verb.id, ""))
                assert sitting.example(verb.id).notes
            except BrosokError as error:
                refused[f"{game} {verb.id}"] = str(error)
    assert {verb: why for verb, why in refused.items() if verb not in NOT_IN_THE_GAME} == {}
