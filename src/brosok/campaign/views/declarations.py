"""A declared order as a line that still means it, so that it can be declared again."""

from brosok.campaign.model.table import Declaration, DeclaredAction
from brosok.campaign.views.held import held_as_a_line, written_anew
from brosok.campaign.words import say
from brosok.engine import AnyWorld, actions_of
from brosok.language.declarations import with_fallback
from brosok.wording import Language


def declared_as_a_line(world: AnyWorld, declared: Declaration) -> str:
    """As it was typed, unless somebody whom it names goes by another name in this reader's world."""
    known = declared.known_as
    if known is None or all(x in known or world.masks.get(x) in known for x in declared.named_in(world)):
        return declared.text
    language = Language.of(declared.text)
    return "; ".join(_line(world, step, language) for step in declared.steps)


def _line(world: AnyWorld, step: DeclaredAction, language: Language) -> str:
    if step.holds:
        return f"{say('verb.hold').say(language)} {held_as_a_line(world, step.holds).say(language)}"
    line, verb = written_anew(world, step.command).say(language), actions_of(world).get(step.command.verb)
    if not (step.fallback and verb and verb.target):
        return line
    aim = step.fallback.arguments[verb.target.name]
    name = aim[0] if verb.target.many else aim
    return with_fallback(line, name, language) if name in world else line
