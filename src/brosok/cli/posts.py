"""`brosok post`."""

from argparse import Namespace

from brosok.campaign import SPECTATOR, Campaign
from brosok.cli.campaigns import add_viewer
from brosok.cli.console import Console
from brosok.cli.options import Options, whole_number
from brosok.cli.words import say
from brosok.engine import Order
from brosok.errors import BrosokError
from brosok.language.vocabulary import find_character
from brosok.render import PostFormat, log_posts, table_post

_QUERIES = {"status": "status", "rules": "customs", "dice": "dice"}


def post(options: Options, words: list[str], console: Console) -> int:
    options.add("name")
    add_viewer(options, SPECTATOR)
    options.add(
        "--format", read=_format, default=PostFormat.DM.value, metavar="|".join(PostFormat), key="post_format"
    )
    options.add("--new", action="store_true", key="post_new")
    options.add("--after", read=whole_number, metavar="N", key="post_after")
    options.add("--sheet", action="append", default=[], metavar="NAME", key="post_sheet")
    for flag in _QUERIES:
        options.add(f"--{flag}", action="store_true", key=f"post_{flag}")
    options.add_json()
    given = options.read(words)
    with Campaign.open(given.name) as campaign:
        campaign.expire()
        world = campaign.known_world(given.viewer)
        queries = [Order.of("sheet", target=find_character(name, world)) for name in given.sheet]
        queries += [Order.of(verb) for flag, verb in _QUERIES.items() if getattr(given, flag)]
        replies = [campaign.run(query, by=given.viewer) for query in queries]
        tables = [table_post(reply.notes, given.format, console.language) for reply in replies]
        if tables and not given.new and given.after is None:
            _print(tables, [], console)
        else:
            _post_the_log(campaign, given, tables, console)
    return 0


def _post_the_log(campaign: Campaign, given: Namespace, tables: list[str], console: Console) -> None:
    viewer = given.viewer
    after = campaign.posted(viewer) if given.new else given.after or 0
    entries = campaign.log(viewer, after, limit=campaign.cursor(viewer))
    _print(tables, log_posts(entries, given.format, console.language), console)
    if entries and given.new:  # any other post is only a look, and must not make `--new` skip entries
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


def _format(text: str) -> PostFormat:
    if text.lower() not in tuple(PostFormat):
        raise BrosokError(say("post.no_such_format", text=text, formats=tuple(PostFormat)))
    return PostFormat(text.lower())
