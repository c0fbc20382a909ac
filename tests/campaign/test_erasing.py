"""Entries of the game master's own can be replaced whole and taken out again."""

import pytest

from brosok import BrosokError, Language
from brosok.campaign import SPECTATOR, Campaign
from brosok.files import empty_world, find_system
from brosok.wording import spell


def table(*lines, game="ruins"):
    campaign = Campaign.in_memory(empty_world(find_system(game)))
    for line in lines:
        campaign.do(line)
    return campaign


def test_an_entry_that_says_replace_keeps_none_of_its_old_figures():
    campaign = table("pack weapons: {Pike: {damage: d8, bonus: 2, also: [spike], on_hit: [{damage: 1}]}}")
    campaign.do("add Ann weapon=Pike")
    campaign.do("pack weapons: {Pike: {replace: true, damage: d10}}")
    pike = campaign.world.catalogue.shelf("weapons")["Pike"]
    assert (dict(pike.figures), pike.also, pike.effects) == ({"damage": "d10"}, (), None)
    assert campaign.world["Ann"].weapon.bonus == 0


def test_erasing_is_undone_like_any_command():
    campaign = table("pack tables: {Погода: [ясно, дождь]}")
    before = campaign.world
    campaign.do("вычеркнуть погоду")
    assert "Погода" not in campaign.world.catalogue.shelf("tables")
    campaign.do("undo")
    assert campaign.world == before


def test_players_hear_only_of_an_entry_that_they_knew():
    campaign = table("pack gear: {Relic: {}, Rope ladder: {open: true}}", "erase Relic", "erase Rope ladder")
    log = " ".join(spell(note.text, Language.EN) for entry in campaign.log(SPECTATOR) for note in entry.notes)
    assert "“Rope ladder” is taken out" in log
    assert "Relic" not in log


def test_a_changed_entry_goes_back_to_the_published_one_in_every_hand():
    campaign = table("add Ann weapon=sledgehammer")
    published = campaign.world
    campaign.do("pack weapons: {sledgehammer: {damage: 9d6}}")
    campaign.do("erase sledgehammer")
    assert campaign.world == published
    with pytest.raises(BrosokError, match="None of your own entries"):
        campaign.do("erase sledgehammer")


@pytest.mark.parametrize(
    ("entry", "use"),
    [
        ("weapons: {Zap: {damage: 1}}", "add User weapon=Zap"),
        ("weapons: {Zap: {damage: 1}}", "pack creatures: {User: {weapon: Zap}}"),
        ("gear: {Zap: {}}", "pack tables: {User: [Zap, nothing]}"),
        ("gear: {Zap: {}}", "pack house_rules: {User: {slot: initiative, value: 1, when: Zap}}"),
        ("tables: {Zap: [a, b]}", 'pack tables: {User: ["a [Zap]", b]}'),
        ("tables: {Zap: [a, b]}", "pack abilities: {User: {steps: [{table: Zap}]}}"),
        ("conditions: {Zap: {}}", "add User conditions=Zap"),
        ("conditions: {Zap: {}}", "pack gear: {User: {on_use: [{condition: +Zap}]}}"),
        ("abilities: {Zap: {}}", "pack gear: {User: {abilities: [Zap]}}"),
        ("values: {Zap: 1}", "add User Zap=2"),
        ("values: {Zap: 1}", "pack creatures: {User: {Zap: 2}}"),
        ("values: {Zap: 1}", "pack values: {User: {is: Zap + 1}}"),
    ],
)
def test_an_entry_that_is_still_needed_is_refused_with_the_name_of_its_user(entry, use):
    campaign = table(f"pack {entry}", use, game="own")
    before = campaign.world
    with pytest.raises(BrosokError, match="still needed by: User"):
        campaign.do("erase Zap")
    assert campaign.world == before


def test_a_value_that_the_rulings_read_is_still_needed():
    campaign = table("pack {values: {body: 1}, rulings: {hp: 8 + body}}", game="own")
    with pytest.raises(BrosokError, match="the game's rulings"):
        campaign.do("erase body")


def test_a_sheet_that_states_only_the_default_does_not_hold_a_value_back():
    campaign = table("pack values: {gold: 10}", "add Ann gold=10", "erase gold", game="own")
    assert campaign.world["Ann"].homebrew is None


def test_a_name_on_two_shelves_is_asked_about():
    campaign = table("pack {gear: {Net: {}}, weapons: {Net: {damage: d4}}}")
    with pytest.raises(BrosokError) as refusal:
        campaign.do("erase Net")
    campaign.do(next(x.text for x in refusal.value.whole_answers if "gear" in x.text))
    assert ["Net" in campaign.world.catalogue.shelf(x) for x in ("gear", "weapons")] == [False, True]
