"""Forum posts: the log with its arithmetic folded away, and sheets and the like as tables."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from brosok.campaign import LogEntry
from brosok.campaign.words import note_says, say
from brosok.engine import NARRATION, NEWS, SPEECH, Level, Note, section
from brosok.render.blocks import Block, blocks_of
from brosok.render.markup import MARKUPS, Markup, PostFormat
from brosok.wording import Language

GAP = "\n\n"
_NOT_ARITHMETIC = ("table", NEWS)
"""Besides news, the table's own remarks: reasons, corrections, who answered for whom."""


def log_posts(
    entries: Iterable[LogEntry], form: PostFormat, language: Language, *, by_places: bool = False
) -> list[str]:
    """One post or, where the forum limits their length, as many as it takes. None for no entries.

    `by_places` says so wherever the log passes to another place. Only the game master's log knows that for sure.
    """
    posts: list[list[str]] = []
    for starts_a_post, text in post_parts(entries, form, language, by_places=by_places):
        if starts_a_post:
            posts.append([])
        posts[-1].append(text)
    return [GAP.join(parts) for parts in posts]


def post_parts(
    entries: Iterable[LogEntry], form: PostFormat, language: Language, *, by_places: bool = False
) -> Iterator[tuple[bool, str]]:
    """The same a part at a time, each with whether it starts a post. Those of one post have a `GAP` between."""
    markup, title = MARKUPS[form], say("post.working").say(language)
    room: float = 0
    place = None
    for entry in (each for each in entries if each.is_for_posts):
        blocks = list(blocks_of(_lasting(entry), language))
        if by_places and entry.place not in (None, place):
            place = entry.place
            blocks[:0] = blocks_of(section(say("place.here", place=place)), language)
        pieces = [piece for block in blocks for piece in _pieces(block, markup, title)]
        report, longest = markup.joined(pieces), markup.longest_post or float("inf")
        for part in [report] if markup.length(report) <= longest else pieces:
            if starts_a_post := markup.length(part) >= room:
                room = longest
            yield starts_a_post, part
            room -= markup.length(part + GAP)


def table_post(notes: Iterable[Note], form: PostFormat, language: Language) -> str:
    """The reply to a query such as `sheet` or `status`."""
    markup = MARKUPS[form]
    tables = (
        [markup.headline(block.headline)] * bool(block.headline)
        + [markup.table(block.rows)] * bool(block.rows)
        for block in blocks_of(notes, language)
    )
    return GAP.join(map(markup.joined, tables))


def _lasting(entry: LogEntry) -> list[Note]:
    """A question that has had its answer no longer prompts the reader."""
    if not entry.answered:
        return list(entry.notes)
    notes = [note for note in entry.notes if not note_says(note, "reaction.how")]
    for question in [index for index, note in enumerate(notes) if note.level is Level.OUTCOME][-1:]:
        asked = say("reaction.was_asked", name=entry.result["waiting"])
        notes[question] = replace(notes[question], text=asked)
    return notes


def _pieces(block: Block, markup: Markup, title: str) -> Iterator[str]:
    if block.headline:
        yield markup.text(block.headline) if block.rule == NARRATION else markup.headline(block.headline)
    if block.rule == SPEECH:
        yield from (markup.quote(row.text) for row in block.rows)
        return
    if remarks := [row for row in block.rows if row.rule in _NOT_ARITHMETIC]:
        yield markup.rows(remarks)
    if working := [row for row in block.rows if row.rule not in _NOT_ARITHMETIC]:
        yield markup.folded(working, title)
