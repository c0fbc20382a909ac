import pytest

from brosok import BrosokError, Language
from brosok.campaign.model.commands import StoredCommand
from brosok.engine import Document, Line, Verb, parameters_of
from brosok.files import read_scenes
from brosok.language import Scope, Who, completions, read_command, written
from brosok.language.words import say
from brosok.wording import Text


def world_of(cast):
    return read_scenes(f"system: ruins\ncast: {cast}")[0].world


WORLD = world_of(
    "{Лев: {}, Бандит 1: {side: foes}, Бандит 2: {side: foes}, Old Tom: {}, Rat 1: {side: foes}, Rat 2: {}}"
)
BANDITS, PARTY = ("Бандит 1", "Бандит 2"), ("Лев", "Old Tom", "Rat 2")
FOES = (*BANDITS, "Rat 1")


class OwnWords:
    """Each verb and option is called by its id."""

    def __call__(self, key):
        return Text(*[key.rpartition(".")[2]] * 2)

    def __contains__(self, key):
        return False

    def spellings(self, key):
        return say.spellings(key) if key in say else (key.rpartition(".")[2],)


def hurt(who: Who, amount: Line, *, each: bool = False, armour: bool = False): ...
def send(who: Who, *, to: str): ...
def begin(*, surprised: Who | None = None, quiet: bool = False): ...
def jot(who: Who | None = None, text: Document = ""): ...
def pay(who: Who, amount: int): ...


VERBS = {Verb(x.__name__, parameters_of(x, 0), x, False): OwnWords() for x in (hurt, send, begin, jot, pay)}


def arguments(line, world=WORLD):
    given = read_command(line, Scope(world, VERBS)).order.arguments
    return {key: value.names if isinstance(value, Who) else value for key, value in given.items()}


LINES = {
    "hurt foes 2d6": {"who": FOES, "amount": "2d6"},
    "hurt всем врагам 2к6 + 1": {"who": FOES, "amount": "2к6 + 1"},
    "hurt бандитам 5 each armour": {"who": BANDITS, "amount": "5", "each": True, "armour": True},
    'hurt "Rat 1", Лев 2d6 each': {"who": ("Лев", "Rat 1"), "amount": "2d6", "each": True},
    "hurt Бандиту 2 и Льву 2": {"who": ("Лев", "Бандит 2"), "amount": "2"},
    "hurt tom, rats 1": {"who": ("Old Tom", "Rat 1", "Rat 2"), "amount": "1"},
    "send Old Tom,Лев to=Cellar": {"who": ("Лев", "Old Tom"), "to": "Cellar"},
    "send весь отряд to=Cellar": {"who": PARTY, "to": "Cellar"},
    "begin surprised=Old Tom, Лев quiet": {"surprised": ("Лев", "Old Tom"), "quiet": True},
    "begin quiet surprised party": {"surprised": PARTY, "quiet": True},
    "jot Лев, кажется, врёт": {"who": ("Лев",), "text": "кажется, врёт"},
    "jot все двери заперты": {"text": "все двери заперты"},
    "jot old debts": {"text": "old debts"},
    "jot все: устали": {"who": tuple(each.name for each in WORLD.cast), "text": "устали"},
    "pay Rat 2, бандиты 3": {"who": (*BANDITS, "Rat 2"), "amount": 3},
}


@pytest.mark.parametrize("line", LINES)
def test_who_is_read_stored_and_written_back(line):
    scope = Scope(WORLD, VERBS)
    command = read_command(line, scope)
    assert arguments(line) == LINES[line]
    assert StoredCommand.of(command).revived(scope) == command
    for language in Language:
        assert read_command(written(command, scope, language), scope) == command


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("hurt Лев, Бондит 2d6", "Бондит"),
        ("send Лев, Nobody Else to=Cellar", "Nobody Else"),
        ("hurt бандит 2d6", "could mean"),
        ("hurt bystanders 1", "none in the scene"),
    ],
)
def test_a_doubtful_who_is_refused(line, said):
    with pytest.raises(BrosokError) as refusal:
        arguments(line)
    assert said in refusal.value.message.say(Language.EN)


def test_a_character_named_like_a_group_is_that_character():
    world = world_of("{All: {}, Враги: {}, Rat: {side: foes}}")
    assert arguments("hurt all 1", world)["who"] == ("All",)
    assert arguments("hurt врагам 1", world)["who"] == ("Враги",)
    scope = Scope(world, VERBS)
    command = read_command("hurt foes 1", scope)
    assert written(command, scope, Language.RU) == "hurt «Rat» 1"


def test_a_group_can_be_looked_up_again_later():
    who = Who.read("Лев, foes", Scope(WORLD, VERBS))
    assert who.afresh(world_of("{Wolf: {side: foes}, Лев: {}, Ann: {}}")).names == ("Wolf", "Лев")
    assert Who.of("Лев", "Rat 1").afresh(world_of("{Лев: {}}")).names == ("Лев",)


@pytest.mark.parametrize(
    ("line", "offer"),
    [("hurt fo", "foes"), ("hurt Лев,Ol", "Лев,Old Tom"), ("begin surprised=pa", "surprised=party")],
)
def test_who_is_completed(line, offer):
    assert completions(line, WORLD, VERBS, Language.EN) == [offer]
