"""`brosok post`."""

import sys
from argparse import Namespace

from brosok.campaign import SPECTATOR, Campaign, OnePlace, Reply, Viewer
from brosok.cli.archives import warn_of_damage
from brosok.cli.console import Console
from brosok.cli.options import JSON, NAME, argument, command, flag, repeated, whole_number
from brosok.cli.places import PLACE, turned_to
from brosok.cli.viewers import viewer_at, viewer_option
from brosok.cli.words import say
from brosok.engine import Order
from brosok.errors import BrosokError
from brosok.hosting.seats import open_with_seats
from brosok.language.vocabulary import find_character
from brosok.render import PostFormat, log_posts, table_post

_QUERIES = {"status": "status", "rules": "customs", "dice": "dice"}


def _format(text: str) -> PostFormat:
    if text.lower() not in tuple(PostFormat):
        raise BrosokError(say("post.no_such_format", text=text, formats=tuple(PostFormat)))
    return PostFormat(text.lower())


@command(
    NAME,
    viewer_option(SPECTATOR),
    PLACE,
    argument(
        "--format", _format, default=PostFormat.DM.value, metavar="|".join(PostFormat), key="post_format"
    ),
    flag("--new", key="post_new"),
    argument("--after", whole_number, metavar="N", key="post_after"),
    repeated("--sheet", "NAME", key="post_sheet"),
    *(flag(f"--{each}", f"post_{each}") for each in _QUERIES),
    JSON,
)
def post(given: Namespace, console: Console) -> None:
    with open_with_seats(given.name) as whole:
        viewer = given.viewer = viewer_at(whole, given.viewer, console)
        whole.expire()
        campaign, places = turned_to(whole, given.place, viewer), whole.all_places
        if viewer == SPECTATOR and given.place is None and places.players_away_from(places.shown):
            console.complain(say("place.not_in_the_post"))
        replies = [_sheet(campaign, name, viewer) for name in given.sheet]
        replies += [
            campaign.run(Order.of(x), by=viewer) for name, x in _QUERIES.items() if getattr(given, name)
        ]
        tables = [table_post(reply.notes, given.format, console.language) for reply in replies]
        if tables and not given.new and given.after is None:
            _print(tables, [], console)
        else:
            _post_the_log(campaign, given, tables, console)


def _sheet(campaign: Campaign, name: str, viewer: Viewer) -> Reply:
    """Unless a place is named, it is looked for in each of the viewer's, from the one that they are turned to."""
    places = () if isinstance(campaign, OnePlace) else campaign.all_places.open_to(viewer)
    refusals = []
    for there in (campaign, *(OnePlace(campaign, place) for place in places)):
        try:
            return there.run(
                Order.of("sheet", target=find_character(name, there.known_world(viewer))), by=viewer
            )
        except BrosokError as refusal:
            if refusal.answers:
                raise
            refusals.append(refusal)
    raise refusals[0]


def _post_the_log(campaign: Campaign, given: Namespace, tables: list[str], console: Console) -> None:
    viewer = given.viewer
    after = campaign.posted(viewer) if given.new else given.after or 0
    entries = campaign.log(viewer, after, limit=campaign.cursor(viewer))
    _print(tables, log_posts(entries, given.format, console.language, by_places=viewer.is_master), console)
    warn_of_damage(console, [each.number for each in entries if each.damaged])
    if entries and given.new:  # any other post is only a look, and must not make `--new` skip entries
        sys.stdout.flush()  # a post that a full disk has cut short is still to be made
        campaign.mark_posted(viewer, entries[-1].number)


def _print(tables: list[str], logs: list[str], console: Console) -> None:
    posts = logs + ["\n\n".join(tables)] * bool(tables)
    if console.as_json:
        console.json({"text": "\n\n".join(posts), "posts": posts})
    elif not posts:
        console.complain(say("post.nothing"))
    else:
        cut = say("post.cut").say(console.language) if logs[1:] else ""
        console.say((f"\n\n{cut}\n\n" if cut else "\n\n").join(posts))
