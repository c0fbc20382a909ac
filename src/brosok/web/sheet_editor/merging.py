"""What has been typed, laid over what has happened to the sheet since the form was drawn.

Three drafts meet here: the sheet as it `was` then, the same as it has been `typed` over, and the sheet `now`.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import count

from brosok.web.sheet_editor.drafts import DRAWN_FOR
from brosok.web.workshop.drafts import BASE, KEY, ROOT, VARIANT, Draft, Tree, name_of, tree_in
from brosok.web.workshop.parts import Part, Widget


class Rows(Tree):
    """The items of a list or a map. Their order counts, and their keys only tell which is which."""


def draft_in(part: Part) -> Draft:
    """Whichever way it was written: by its title or its id, with a box left out or left blank."""
    inner = {each.key: draft_in(each) for each in part.parts}
    match part.widget:
        case Widget.LIST | Widget.STEPS | Widget.MAP:
            return Rows(inner)
        case Widget.RECORD | Widget.STEP:
            carried = dict(part.carried)
            return inner | {
                x: carried[name] for x in (VARIANT, DRAWN_FOR) if (name := name_of(part.name, x)) in carried
            }
        case Widget.TEXT | Widget.TUPLE | Widget.ROW:
            return inner
    return part.text


def content(draft: Draft | None) -> Hashable:
    """Equal for drafts that say the same."""
    if isinstance(draft, Rows):
        return tuple(map(content, draft.values()))
    if isinstance(draft, dict):
        return frozenset((key, content(each)) for key, each in draft.items() if each != "")
    return draft


def aligned(now: Draft, was: Draft) -> Draft:
    """`now`, with each item of its lists under the key that it had."""
    if not isinstance(now, Rows):
        earlier = tree_in(was)
        return (
            now if isinstance(now, str) else {x: aligned(each, earlier.get(x, "")) for x, each in now.items()}
        )
    left, keys = dict(tree_in(was)), dict[str, str]()
    for likeness in (content, _identity):
        for key, item in now.items():
            mark = None if key in keys else likeness(item)
            if mark and (old := next((x for x, each in left.items() if likeness(each) == mark), None)):
                keys[key] = old
                del left[old]
    fresh = (key for n in count() if (key := f"new-{n}") not in tree_in(was))
    named = ((keys.get(key) or next(fresh), item) for key, item in now.items())
    return Rows((key, aligned(item, tree_in(was).get(key, ""))) for key, item in named)


def _identity(item: Draft) -> Hashable:
    """What stays while an item's figures change."""
    return content(next(filter(None, map(tree_in(item).get, (KEY, "name", "text"))), None))


@dataclass
class Merge:
    conflicts: list[str] = field(default_factory=list)
    """The names of the fields that were changed both ways. They keep what was typed."""

    def merged(
        self, was: Draft | None, typed: Draft | None, now: Draft | None, name: str = ROOT
    ) -> Draft | None:
        """None stands for an item that is not in its list."""
        if content(typed) == content(was) and _keys(typed) == _keys(was):
            return now
        trees = [each for each in (was, typed, now) if isinstance(each, dict)]
        if len(trees) == 3 and len(set(map(_kind, trees))) == 1:
            return self._inner(name, *trees)
        if content(now) not in (content(was), content(typed)):
            self.conflicts.append(name)
        return typed

    def _inner(self, name: str, was: Tree, typed: Tree, now: Tree) -> Tree:
        is_reordered = [key for key in typed if key in was] != [key for key in was if key in typed]
        keys = typed | now if is_reordered or not isinstance(now, Rows) else now | typed
        inner = {x: self.merged(was.get(x), typed.get(x), now.get(x), name_of(name, x)) for x in keys}
        return type(typed)((key, draft) for key, draft in inner.items() if draft is not None)


def _keys(draft: Draft | None) -> list[str]:
    return list(draft) if isinstance(draft, Rows) else []


def _kind(tree: Tree) -> Hashable:
    """The figures of one thing mean nothing for another."""
    return None if isinstance(tree, Rows) else tuple(content(tree.get(x)) for x in (BASE, VARIANT, "kind"))
