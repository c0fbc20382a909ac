"""Several people act, amend and undo in any order, and nobody's work is lost on the way."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from brosok import BrosokError, Campaign
from brosok.campaign import GAME_MASTER, Viewer
from brosok.campaign.model.encoding import state_of
from brosok.campaign.words import note_says
from brosok.dice import SeededSource
from brosok.files import read_scenes

SCENE = """
system: {game}
cast:
  Drifter: {{hp: 40}}
  Rat: {{side: foes, hp: 1}}
  Spark: {{hp: 40}}
  Mouse: {{side: foes, hp: 1}}
  Ogre: {{side: foes, hp: 90}}
"""
PLAYERS = st.sampled_from([Viewer.player(name) for name in ("Ann", "Bob", "Cat")])
PICKS = st.integers(0, 11)
MOSTLY_THE_FRAIL = (1, 1, 3, 3, 4, 0)
"""Places in the cast."""


class BusyTable(RuleBasedStateMachine):
    def __init__(self, game):
        super().__init__()
        self.world = read_scenes(SCENE.format(game=game))[0].world
        self.attack = "strike" if game == "silence" else "attack"
        self.earlier = []
        """The whole state before each command that stands."""

    @initialize(seed=st.integers(0, 1000))
    def sit_down(self, seed):
        self.campaign = Campaign.in_memory(self.world, SeededSource(seed))
        for line in ("assign Drifter Ann", "assign Spark Bob", "fight"):
            self.campaign.do(line)
        random = Random(seed)  # so that even the shortest run has something to amend and to lose
        self.take_turns(random.choices(MOSTLY_THE_FRAIL, k=5))
        self.join(Viewer.player("Cat"), random.choice(MOSTLY_THE_FRAIL))
        self.amend_the_target(random.randrange(2), random.choice(MOSTLY_THE_FRAIL))

    def teardown(self):
        with suppress(AttributeError):
            self.campaign.close()

    def state(self):
        with self.campaign.transaction(GAME_MASTER) as tx:
            return state_of(tx.world), tx.table.but(asked_again=type(tx.table).asked_again)

    def moves(self):
        """The actions that stand, in order."""
        with self.campaign.transaction(GAME_MASTER) as tx:
            entries = [*tx.journal.standing(GAME_MASTER)][::-1]
        replaced = {number for entry in entries for number in entry.amends}
        played = (each for each in entries if each.attempt and each.number not in replaced)
        return [each for each in played if each.attempt.command.actor and "waiting" not in each.result]

    def give(self, line, by=GAME_MASTER):
        """The refusal, if there was one."""
        before = self.state()
        try:
            self.campaign.do(line, by=by)
        except BrosokError as refusal:
            assert self.state() == before
            return str(refusal)
        self.earlier.append(before)
        return None

    def someone(self, pick):
        cast = self.campaign.world.cast
        return cast[pick % len(cast)].name

    @rule(aims=st.lists(PICKS, min_size=1, max_size=4))
    def take_turns(self, aims):
        for aim in aims:
            state = self.campaign.state(GAME_MASTER)
            player = next((card.player for card in state.cards if card.name == state.fight.turn), None)
            by = Viewer.player(player) if player else GAME_MASTER
            self.give(f"{self.attack} {self.someone(aim)}", by)
            for waiting in self.campaign.state(GAME_MASTER).waiting:
                self.give(f"{waiting.who}: answer {next(iter(waiting.options))}")
            self.give("next", by)

    @rule(player=PLAYERS, aim=PICKS)
    def join(self, player, aim):
        name = f"Guest{self.campaign.revision}"
        assert self.give(f'add "{name}" hp=20') is None
        assert self.give(f"assign {name} {player.name}") is None
        self.give(f"{name}: declare {self.attack} {self.someone(aim)}", player)

    @rule(player=PLAYERS, line=st.sampled_from(["declare {attack} Ogre", "save luck d6", "always ask"]))
    def prepare(self, player, line):
        self.give(line.format(attack=self.attack), player)

    @rule()
    def resolve(self):
        self.give("resolve")

    @rule()
    def undo(self):
        if self.earlier:
            self.campaign.do("undo")
            assert self.state() == self.earlier.pop()

    @rule(pick=PICKS)
    def amend_to_the_same(self, pick):
        if moves := self.moves():
            move, before = moves[pick % len(moves)], self.state()
            refusal = self.give(f"amend entry={move.number} {self.aim_of(move)}")
            assert refusal is None
            assert self.state() == before

    @rule(pick=PICKS, aim=PICKS)
    def amend_the_target(self, pick, aim):
        if not (moves := self.moves()):
            return
        place, table, fight = pick % len(moves), self.state()[1], self.campaign.world.fight
        revision = self.campaign.revision
        start, name = f"amend entry={moves[place].number}", self.someone(aim)
        if refusal := self.give(f"{start} {name}"):
            if "would lapse" not in refusal or self.give(f"{start} confirmed {name}"):
                return
            assert len(self.moves()) < len(moves) or self.state()[1].pauses != table.pauses
        elif self.state()[1].pauses == table.pauses:
            assert self.orders_of(self.moves()[place + 1 :]) == self.orders_of(moves[place + 1 :])
        report = [note for each in self.campaign.log(GAME_MASTER, revision) for note in each.notes]
        if not any(note_says(note, "turn.skipped") for note in report):  # only a stun can cost a turn
            self.assert_the_turn_is_kept(fight)
        now = self.state()[1]
        assert (now.owners, now.own_rolls) == (table.owners, table.own_rolls)
        assert now.orders == table.orders or table.resolving is not None

    def assert_the_turn_is_kept(self, before):
        world = self.campaign.world
        if not world[before.turn].is_out:
            assert (world.fight.round, world.fight.turn) == (before.round, before.turn)

    @staticmethod
    def aim_of(move):
        target = move.attempt.command.arguments["target"]
        return target if isinstance(target, str) else target[0]

    @staticmethod
    def orders_of(moves):
        return [(each.attempt.command.actor, each.attempt.command.arguments) for each in moves]


@pytest.mark.parametrize("game", ["ruins", "silence", "hammer"])
def test_seats_orders_and_later_moves_are_kept(game):
    quick = settings(
        max_examples=10,
        stateful_step_count=8,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: BusyTable(game), settings=quick)
