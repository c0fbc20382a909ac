"""`conceal`, `unveil`, `mask` and `unmask`: whom the players see, and under what name."""

from typing import Any

from brosok.campaign.commands.declaring import table_action
from brosok.campaign.commands.unveiling import called_alike, unveiled
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Context, FrozenMap, Play
from brosok.errors import BrosokError
from brosok.language import Name, Who
from brosok.records.names import proper_name


@table_action()
def conceal(ctx: Context[Any], world: AnyWorld, who: Who) -> AnyWorld:
    if not (names := tuple(name for name in who.names if name not in world.hidden)):
        raise BrosokError(say("hiding.hidden_already", names=who.names))
    with ctx.in_secret():
        if world.fight and world.fight.turn in names:
            ctx.note(say("hiding.empty_turn"))
        ctx.headline(say("hiding.concealed", names=names))
    return world.concealing(world.concealed.but(hidden=(*world.hidden, *names)))


@table_action()
def unveil(ctx: Play[Any], world: AnyWorld, who: Who) -> AnyWorld:
    if set(who.names).isdisjoint(world.hidden):
        raise BrosokError(say("hiding.not_hidden", names=who.names))
    return unveiled(ctx, world, who.names)


@table_action()
def mask(ctx: Context[Any], world: AnyWorld, who: Who, name: Name | None = None) -> AnyWorld:
    """Several under one mask are numbered. With no name, it lifts theirs."""
    if name is None or (not name.exact and name.text.casefold() in say.spellings("hiding.no_mask")):
        return _unmasked(ctx, world, who)
    bare = world.concealing(world.concealed.but(masks=world.masks.without(*who.names)))
    masks = called_alike(bare, who.names, world.hidden, proper_name(name.without_preposition().text))
    with ctx.in_secret():
        for true, false in masks.items():
            ctx.headline(say("hiding.masked", name=true, mask=false))
    return world.concealing(world.concealed.but(masks=FrozenMap(world.masks | masks)))


@table_action()
def unmask(ctx: Context[Any], world: AnyWorld, who: Who) -> AnyWorld:
    return _unmasked(ctx, world, who)


def _unmasked(ctx: Context[Any], world: AnyWorld, who: Who) -> AnyWorld:
    if not (names := [name for name in who.names if name in world.masks]):
        raise BrosokError(say("hiding.not_masked", names=who.names, example=say("example.mask")))
    for name in names:
        ctx.headline(say("hiding.unmasked", mask=world.masks[name], name=name))
    return world.concealing(world.concealed.but(masks=world.masks.without(*names)))
