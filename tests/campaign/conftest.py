from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest

from brosok import BrosokError, Campaign, Language
from brosok.campaign import GAME_MASTER, SPECTATOR, Viewer
from brosok.campaign.archive import export_campaign
from brosok.files import read_scenes
from brosok.render import plain_text

AMBUSH = """
system: ruins
cast:
  Drifter: {hp: 40, strength: 14, weapon: {damage: 2d6, attribute: strength}}
  Spark: {hp: 30}
  Alpha: {side: foes, hp: 61, base_defence: 14, weapon: {damage: d6}}
  Rat: {side: foes, hp: 3, base_defence: 5}
"""


class Table:
    """A campaign as its people meet it: lines in, English out. Ann plays Drifter and Bob plays Spark."""

    def __init__(self, campaign):
        self.campaign = campaign
        self.now = datetime(2030, 1, 1, tzinfo=UTC)
        campaign.clock = lambda: self.now

    def viewer(self, who):
        return {None: GAME_MASTER, "": SPECTATOR}.get(who) or Viewer.player(who)

    def do(self, line, *dice, by=None, key=None):
        return self.campaign.do(line, dice or None, by=self.viewer(by), key=key)

    def text(self, line, *dice, by=None):
        return plain_text(self.do(line, *dice, by=by).notes, Language.EN)

    def refusal(self, line, *dice, by=None):
        revision = self.campaign.revision
        with pytest.raises(BrosokError) as refused:
            self.do(line, *dice, by=by)
        assert self.campaign.revision == revision
        return str(refused.value)

    def answers(self, line, by=None):
        """The whole commands that the refusal of this line offers."""
        revision = self.campaign.revision
        with pytest.raises(BrosokError) as asked:
            self.do(line, by=by)
        assert self.campaign.revision == revision
        return [each.text for each in asked.value.whole_answers]

    def log(self, who):
        return "\n".join(plain_text(each.notes, Language.EN) for each in self.campaign.log(self.viewer(who)))

    def state(self, who=None):
        return self.campaign.state(self.viewer(who))

    def hp(self, name):
        return self.campaign.world[name].hp

    def start_fight(self):
        """The order is that of the cast."""
        self.do("fight", 9, 7, 5, 3)

    def wait(self, **span):
        self.now += timedelta(**span)


@pytest.fixture
def ambush():
    return read_scenes(AMBUSH)[0].world


@pytest.fixture
def seated():
    def seat(campaign):
        table = Table(campaign)
        table.do("assign Drifter Ann")
        table.do("assign Spark Bob")
        return table

    return seat


@pytest.fixture
def table(ambush, seated):
    with Campaign.in_memory(ambush) as campaign:
        yield seated(campaign)


@pytest.fixture
def table_of():
    """A table with nobody seated, at the scene of this text."""
    with ExitStack() as stack:
        yield lambda scene: Table(stack.enter_context(Campaign.in_memory(read_scenes(scene)[0].world)))


@pytest.fixture
def reopened():
    """A table at the stored campaign of this name, as after a restart."""
    opened = []

    def reopen(name):
        opened.append(Campaign.open(name))
        return Table(opened[-1])

    yield reopen
    for campaign in opened:
        campaign.close()


@pytest.fixture
def seen_by():
    """All that a viewer can read of a table, to compare with its twin."""

    def seen(table, who):
        viewer, campaign = table.viewer(who), table.campaign
        exported = [
            (x["number"], x.get("command"), x["text"]) for x in export_campaign(campaign, viewer)["entries"]
        ]
        asked = [table.text(line, by=who) for line in ("status", "log", "sheet Drifter")]
        return table.state(who), campaign.log(viewer), exported, asked

    return seen
