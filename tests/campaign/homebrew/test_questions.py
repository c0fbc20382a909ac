"""An `ask` step waits as a reaction does."""

import pytest

from brosok import Campaign, Language, play_scene
from brosok.files import read_scenes


@pytest.fixture
def asked(embers):
    """Mage's turn is about to begin, and has stopped at a question."""
    embers.do("condition Mage +afraid")
    embers.do("fight")
    assert embers.do("next", by="Bob").result == {"waiting": "Mage"}
    return embers


@pytest.mark.parametrize("line", ["answer run", "Run away!", "Mage: ответ «run away»"])
def test_an_answer_lets_the_turn_begin(asked, line):
    reply = asked.do(line, by="Ann")
    assert (reply.cast["Mage"]["mana"], reply.fight["turn"]) == (4, "Mage")


def test_the_question_is_shown_with_its_options_and_holds_up_the_fight(asked):
    (waiting,) = asked.state("Ann").waiting
    assert [title.say(Language.EN) for title in waiting.options.values()] == ["стоять", "run away"]
    assert "Run?" in asked.text("status", by="Ann")
    assert "Mage must react first" in asked.refusal("strike Гоблин 1", by="Bob")
    assert "стоять, run away" in asked.refusal("answer sing", by="Ann")


def test_an_answer_may_be_in_the_first_person_and_can_be_undone(asked):
    asked.do("allow dice")
    assert asked.do("стою", 3, by="Ann").cast["Mage"]["hp"] == 7
    asked.do("undo")
    assert (asked.hp("Mage"), len(asked.state().waiting)) == (10, 1)


def test_the_deadline_takes_the_first_option(asked):
    asked.do("deadline 1h")
    asked.wait(hours=2)
    assert asked.do("status").fight["turn"] == "Mage"
    assert asked.hp("Mage") < 10


def test_a_round_by_post_waits_and_goes_on(embers):
    embers.do("condition Mage +afraid")
    embers.do("fight")
    embers.do("declare огненный шар по гоблинам", by="Ann")
    embers.do("resolve")
    reply = embers.do("run away", by="Ann")
    assert (reply.cast["Mage"]["mana"], reply.fight["round"]) == (2, 2)


def test_a_question_outlasts_a_restart(embers_scene, reopened):
    with Campaign.create("embers", read_scenes(embers_scene)[0].world) as campaign:
        for line in ("condition Mage +afraid", "fight", "next"):
            campaign.do(line)
    assert reopened("embers").do("answer run away").cast["Mage"]["mana"] == 4


def test_a_scene_answers_by_name(embers_scene):
    steps = """
steps:
  - {do: condition Knight +afraid}
  - {do: fight, dice: [], expect: {result.waiting: Knight}}
  - {do: "Knight: answer стоять", dice: [4], expect: {Knight.hp: 10, fight.turn: Knight}}
"""
    assert play_scene(read_scenes(embers_scene + steps)[0]).ok


def test_a_question_put_to_a_target_names_who_acts(embers):
    steps = "[{ask: Yield, options: {fight: [{damage: 1}], yield: [{say: Wise}]}}]"
    embers.do(f"pack abilities: {{threaten: {{everyone: true, target: foe, steps: {steps}}}}}")
    embers.do("Гоблин 1: threaten Mage")
    assert "Гоблин 1 → Mage: Yield" in embers.text("status", by="Ann")
