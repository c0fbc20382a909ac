"""Turns that end by themselves, foes that play by themselves, and what a crowd costs its game master."""

import pytest

from brosok import Campaign
from brosok.campaign import GAME_MASTER, Viewer
from brosok.dice import SeededSource
from brosok.engine import is_decided
from brosok.engine.homebrew.tactics import tactic
from brosok.files import read_scenes
from brosok.language import Command, written
from brosok.systems import system_ids
from brosok.wording import Language


def turn(table):
    return table.state().fight.round, table.state().fight.turn


def test_nothing_happens_by_itself_until_it_is_switched_on_or_once_it_is_off(calm):
    calm.do("automate")
    calm.do("automate off")
    calm.start_fight()
    calm.do("attack Kit", 2)
    assert turn(calm) == (1, "Thug 1")


def test_a_spent_turn_ends_and_one_undo_brings_it_back(calm):
    calm.do("automate turns")
    calm.start_fight()
    calm.do("Kit: always dodge")
    assert turn(calm) == (1, "Thug 1")
    assert "Thug 2 to act" in calm.text("attack Rook", 2)
    calm.do("undo")
    assert (*turn(calm), calm.state().fight.actions) == (1, "Thug 1", 1)


def test_a_turn_ends_only_once_its_question_is_answered(calm):
    calm.do("automate turns")
    calm.do("always ask", by="Ann")
    calm.start_fight()
    calm.do("attack Kit", 15)
    assert turn(calm) == (1, "Thug 1")
    calm.do("answer none", by="Ann")
    assert turn(calm) == (1, "Thug 2")


def test_foes_play_as_a_fight_starts_and_after_a_players_turn(calm):
    calm.do("automate foes")
    calm.do("fight", 9, 7, 5, 3, 15, 4, 2)
    assert (calm.hp("Kit"), *turn(calm)) == (26, 1, "Kit")
    calm.do("next", by="Ann")
    assert "Thug 2 → Kit" in calm.text("next", by="Bob")
    assert turn(calm) == (2, "Kit")
    assert calm.campaign.log(GAME_MASTER)[-1].by == GAME_MASTER


def test_real_dice_for_ones_own_roll_leave_the_foes_to_the_tables(calm):
    calm.do("automate")
    calm.start_fight()
    assert turn(calm) == (1, "Kit")
    assert [each.typed_dice for each in calm.campaign.log(GAME_MASTER)[-2:]] == [True, False]


def test_a_foe_that_plays_by_itself_keeps_no_player_waiting(calm):
    calm.do("Thug 1: always ask")
    calm.do("automate foes")
    calm.do("fight", 1, 1, 9, 5)
    calm.do("set Thug 1.gear=shield")
    assert "block" in calm.text("attack Thug 1 mod=30", 15, 3, 4)
    assert not calm.state().waiting


def test_a_round_by_post_is_one_command_and_stops_at_its_end(calm):
    calm.do("fight", 9, 3, 7, 1)
    calm.do("automate")
    calm.do("declare attack Thug 1", by="Ann")
    assert calm.state().yet_to_declare == ("Rook",)
    calm.do("resolve", 15, 4, 15, 3, 15, 2)
    assert (calm.hp("Kit"), calm.hp("Thug 1"), *turn(calm)) == (24, 14, 2, "Thug 1")
    calm.do("resolve", 2, 2)
    assert turn(calm) == (3, "Thug 1")


def test_by_post_the_game_masters_order_comes_before_the_tactics(calm):
    calm.start_fight()
    calm.do("automate foes")
    calm.do("Thug 1: declare pass")
    calm.do("Thug 2: declare attack Rook")
    calm.do("resolve", 15, 4)
    assert (calm.hp("Kit"), calm.hp("Rook")) == (30, 46)


SHEETS = {
    "ruins": ("hp: 60, reaction: ask, weapon: {damage: 2d6}", "hp: 12, reaction: ask, weapon: {damage: d6}"),
    "silence": ("hp: 300, reaction: ask, weapon: sledgehammer", "reaction: ask, weapon: knife"),
    "hammer": ("hp: 12, weapon: ak74", "rank: extra, weapon: pm"),
    "own": ("hp: 60", "hp: 12"),
}
RULES = {
    "own": """
rulings: {initiative: 2d6}
catalogue:
  abilities:
    strike:
      everyone: true
      main: true
      target: foe
      steps: [{ask: "Duck?", options: {duck: [{damage: 1d4}], stand: [{damage: 1d6}]}}]
"""
}
ROUNDS = 3


def crowd(game):
    hero, foe = SHEETS[game]
    cast = [f"Hero {n}: {{{hero}}}" for n in range(1, 6)] + [
        f"Foe {n}: {{side: foes, {foe}}}" for n in range(1, 11)
    ]
    return read_scenes(f"system: {game}{RULES.get(game, '')}\ncast:\n  " + "\n  ".join(cast))[0].world


class Evening:
    """The players do all that is theirs to do. Whatever else it takes is the game master's, and is counted."""

    def __init__(self, campaign):
        self.campaign, self.masters, self.reactions = campaign, [], 0
        for hero in campaign.world.party():
            campaign.do(f'assign "{hero.name}" "Player {hero.name[-1]}"')
        campaign.do("automate")

    def master(self, line):
        self.masters.append(self.campaign.world.fight.round if self.campaign.world.fight else 1)
        self.campaign.do(line)

    def player(self, name, line):
        self.campaign.do(line, by=Viewer.player(f"Player {name[-1]}"))

    def react(self):
        while waiting := self.campaign.state(GAME_MASTER).waiting:
            asked, self.reactions = waiting[0], self.reactions + 1
            line = f"answer {[*asked.options][-1]}"
            self.player(asked.who, line) if asked.player else self.master(line)

    def move_of(self, name):
        """What the tactics would do in a turn of theirs."""
        world = self.campaign.world
        if world.fight.turn != name:
            world = world.but(fight=world.fight.but(turn=name, actions=world.fight.actions.put(name, 1)))
        order, scope = tactic(world, world[name]), self.campaign.scope(GAME_MASTER)
        return written(Command(scope.verb(order.verb), order), scope, Language.EN) if order else None

    def goes_on(self):
        self.react()
        return self.campaign.world.fight.round <= ROUNDS and not is_decided(self.campaign.world)

    def live(self):
        name = self.campaign.world.fight.turn
        self.player(name, self.move_of(name) or "next") if name.startswith("Hero") else self.master("auto")

    def by_post(self):
        for name in self.campaign.state(GAME_MASTER).yet_to_declare:
            self.player(name, f"declare {self.move_of(name) or 'pass'}")
        self.master("resolve")


@pytest.mark.parametrize(("way", "commands"), [(Evening.live, [1]), (Evening.by_post, [1, 1, 2, 3])])
@pytest.mark.parametrize("game", system_ids())
def test_five_against_ten_cost_the_game_master_at_most_two_commands_a_round(game, way, commands):
    with Campaign.in_memory(crowd(game), SeededSource(3)) as campaign:
        evening = Evening(campaign)
        evening.master("fight")
        while evening.goes_on():
            way(evening)
        assert evening.masters == commands, "the round in which each of the game master's commands was given"
        assert all(
            any(x.hp < x.max_hp for x in side) for side in (campaign.world.cast[:5], campaign.world.cast[5:])
        )
        assert evening.reactions or game == "hammer"
