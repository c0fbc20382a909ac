"""`place`, `visit` and `broadcast`: a party that splits."""

from brosok.campaign.commands.declaring import procedure, table_action
from brosok.campaign.commands.table_play import TablePlay
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.commands.travel import known_place, place_or_new
from brosok.campaign.commands.unveiling import free_number
from brosok.campaign.model.places import Travellers, title_of
from brosok.campaign.model.roles import Role
from brosok.campaign.views.places import tab_of
from brosok.campaign.words import say
from brosok.engine import AnyWorld, FrozenMap, Order, Private, Side, section, turns
from brosok.engine.renaming import renamed
from brosok.engine.world import LARGEST_CAST, Concealment
from brosok.errors import Answer, BrosokError
from brosok.files.worlds import is_taken
from brosok.language import Name, Who
from brosok.language.completion import Names
from brosok.wording import Language, spell


@table_action()
def place(ctx: TablePlay, world: AnyWorld, who: Who, to: Name) -> AnyWorld:
    """It runs twice: where they leave, and with nobody named where they arrive."""
    if not who.names:
        return _arrived(ctx, world)
    if (goal := ctx.place_or_new(to.without_preposition())) == ctx.place:
        raise BrosokError(say("place.there_already", names=who.names, place=title_of(goal)))
    cast, staying = tuple(world[name] for name in who.names), world
    for name in who.names:
        staying = turns.left(staying, name)
    scene, carried = world.system.leaving(staying, cast)
    concealment = world.without(*(each.name for each in staying.cast)).concealed
    ctx.leaving = Travellers(goal, cast, concealment, carried)
    if not staying.cast:
        staying = staying.but(fight=None)
    elif world.fight and world.fight.turn in who.names:
        with ctx.concerning(world.fight.turn or ""):
            ctx.note(say("turn.nobodys_turn"))
    told = say("place.leave_for", names=who.names, place=title_of(goal))
    is_known = any(each.side == Side.PARTY and each.name not in world.hidden for each in cast)
    if is_known and ctx.place == ctx.shown_place and not staying.party():
        example = say("place.how_to_show", place=title_of(goal))
        ctx.note(say("table.line", text=Private(say("place.nobody_shown", example=example))))
    if is_known:
        ctx.headline(told)
    else:
        ctx.headline_apart(told, say("place.leave", names=who.names))
    return staying.but(scene=scene)


def _arrived(ctx: TablePlay, world: AnyWorld) -> AnyWorld:
    if (travellers := ctx.arriving) is None:
        raise BrosokError(say("place.nobody_came"))
    if len(world.cast) + len(travellers.cast) > LARGEST_CAST:
        raise BrosokError(say("scene.cast_is_full", most=LARGEST_CAST))
    ctx.arriving = travellers = _under_free_names(ctx, world, travellers)
    here, brought = world.concealed, travellers.concealment
    ctx.hidden, unmet = (*here.hidden, *brought.hidden), (*here.unmet, *brought.unmet)
    world = world.concealing(
        Concealment(hidden=ctx.hidden, unmet=unmet, masks=FrozenMap(here.masks | brought.masks))
    )
    world = world.but(scene=world.system.arriving(world.scene, travellers.scene))
    for each in travellers.cast:
        world = turns.joined(ctx, world, each.but(at=None))
    if world.fight:
        ctx.note(say("table.joins_fight", names=travellers.names))
    ctx.headline(say("place.arrive", names=travellers.names, place=title_of(ctx.place)))
    return world


def _under_free_names(ctx: TablePlay, world: AnyWorld, travellers: Travellers) -> Travellers:
    """One whose name or mask somebody here has already takes the next number."""
    names: dict[str, str] = {}
    draft = world.but(cast=(*world.cast, *travellers.cast))
    for name in (*travellers.names, *travellers.concealment.masks.values()):
        if is_taken(world, name):
            names[name] = free_number(draft, name)
            draft = draft.but(cast=(*draft.cast, travellers.cast[0].but(name=names[name])))
            with ctx.in_secret():
                ctx.note(say("place.renumbered", text=name, name=names[name]))
    return renamed(travellers, names)._replace(to=travellers.to)


@procedure(Role.PLAYER)
def visit(tx: Transaction, place: Name, *, new: bool = False) -> None:
    """With `new`, the game master turns to an empty place, to prepare it before anybody comes."""
    goal = place_or_new(tx, place.without_preposition()) if new and tx.viewer.is_master else _known(tx, place)
    tx.go_to(goal)
    tx.table, tx.secret = tx.table.but(visiting=tx.table.visiting.put(tx.viewer.tag, goal)), False
    title = say("place.visited", place=title_of(goal))
    tx.record(section(title, [(None, tab_of(tx, goal).in_words())]), only=[tx.viewer], undoable=False)


@procedure()
def broadcast(tx: Transaction, place: Name) -> None:
    """From now on. What has happened there so far stays with those who saw it."""
    with tx.in_(_known(tx, place)):
        tx.table, tx.secret = tx.table.but(shown=tx.place), False
        tx.record(section(say("place.shown", place=title_of(tx.place))))


def place_names(tx: Transaction, language: Language) -> Names:
    """For completion."""
    titles = [spell(title_of(each), language) for each in tx.places.open_to(tx.viewer)]
    return dict.fromkeys(((place.id, "to"), (visit.id, "place"), (broadcast.id, "place")), titles)


def _known(tx: Transaction, typed: Name) -> str:
    try:
        return known_place(tx, typed)
    except BrosokError as refusal:
        if tx.viewer.is_master and not refusal.answers:
            name = typed.without_preposition()
            anew = tx.command(Order.of(visit.id, place=name.but(exact=True), new=True))
            refusal.answers = (Answer(say("place.make_it", text=name.text), anew.text),)
        raise
