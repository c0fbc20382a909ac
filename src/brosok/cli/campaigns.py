"""`brosok new`, `do`, `show` and `list`."""

from argparse import Namespace

from brosok.campaign import Campaign, JournalError, Reply, Viewer
from brosok.campaign.journal.home import Mark, campaign_files, campaign_names, home
from brosok.campaign.journal.titles import title_of
from brosok.campaign.proposals import reading_posts
from brosok.cli.console import Console
from brosok.cli.options import JSON, NAME, PACKS, argument, command
from brosok.cli.packs import with_packs
from brosok.cli.places import PLACE, turned_to
from brosok.cli.progress import fights_shown
from brosok.cli.spreadsheets import ANSWERS, answered_packs, with_a_preview
from brosok.cli.viewers import viewer_at, viewer_option
from brosok.cli.words import say
from brosok.dice import read_faces
from brosok.engine import Order
from brosok.errors import BrosokError
from brosok.files import empty_world, load_scenes
from brosok.files.games import find_game, playable_games
from brosok.hosting.founding import found
from brosok.hosting.seats import open_with_seats
from brosok.render import step_json
from brosok.render.blocks import printable


@command(
    argument("name"),
    argument("--system", find_game),
    argument("--scene", metavar="FILE"),
    PACKS,
    *ANSWERS,
    JSON,
)
@with_a_preview()
def new(given: Namespace, console: Console) -> None:
    named = given.system and given.system.system
    packs = given.system.packs(console.language) if given.system else []
    packs += answered_packs(given)
    system = named or next(filter(None, (pack.system for pack in packs)), None)
    if given.scene:
        world = load_scenes(given.scene, packs)[0].world
        if named not in (None, world.system):
            raise BrosokError(say("campaign.other_system", found=world.system.id, asked=given.system.id))
    elif system:
        world = with_packs(empty_world(system), packs, console)
    else:
        raise BrosokError(say("campaign.which_system", systems=[game.id for game in playable_games()]))
    with found(given.name, world) as campaign:
        if not console.as_json:
            console.say(say("campaign.created", name=campaign.title, game=world.system.title_in(world)))
        print_reply(campaign.run(Order.of("status")), console)


@command(NAME, argument("command", nargs="+"), argument("--dice", read_faces), viewer_option(), JSON)
def do(given: Namespace, console: Console) -> None:
    with open_with_seats(given.name) as campaign:
        viewer = viewer_at(campaign, given.viewer, console)
        catch_up(campaign, viewer, console)
        try:
            line = " ".join(given.command)
            with reading_posts(campaign, line, viewer, console.language), fights_shown(None, console):
                reply = campaign.do(line, given.dice, by=viewer)
            print_reply(reply, console)
        except BrosokError as error:
            if console.as_json and not isinstance(error, JournalError):
                print_reply(campaign.refusal(error, viewer), console)
            raise


@command(NAME, viewer_option(), PLACE, JSON)
def show(given: Namespace, console: Console) -> None:
    with open_with_seats(given.name) as campaign:
        viewer = viewer_at(campaign, given.viewer, console)
        catch_up(campaign, viewer, console)
        print_reply(turned_to(campaign, given.place, viewer).run(Order.of("status"), by=viewer), console)


@command(JSON)
def list_(given: Namespace, console: Console) -> None:
    titles = {file: title_of(file) for file in campaign_files()}
    deleted = [file for file in titles if Mark.DELETED.is_on(file)]
    archived = [file for file in titles if Mark.ARCHIVED.is_on(file) and file not in deleted]
    put_away = {Mark.ARCHIVED: archived, Mark.DELETED: deleted}
    if console.as_json:
        marked = {str(mark): [file.stem for file in files] for mark, files in put_away.items()}
        named = {file.stem: title for file, title in titles.items()}
        console.json({"home": str(home()), "campaigns": campaign_names(), "titles": named, **marked})
        return
    quoted = {file: say("campaign.quoted", title=title) for file, title in titles.items()}
    in_play = tuple(title for file, title in quoted.items() if file not in (*archived, *deleted))
    lines = [say("campaign.listed", home=str(home()), names=in_play)] if in_play else []
    lines += [
        say(f"campaign.{x}", names=tuple(map(quoted.get, files))) for x, files in put_away.items() if files
    ]
    for line in lines or [say("campaign.none")]:
        console.say(printable(line.say(console.language)))


def catch_up(campaign: Campaign, viewer: Viewer, console: Console) -> None:
    """Tell what the deadline has settled while nobody was looking."""
    cursor = campaign.cursor(viewer)
    if campaign.expire() and not console.as_json:
        for entry in campaign.log(viewer, cursor):
            console.report(entry.notes)


def print_reply(reply: Reply, console: Console) -> None:
    console.show(step_json(reply, console.language), reply.notes)
