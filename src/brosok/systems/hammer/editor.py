"""The case editor: all that is prepared, what opens what, and the buttons that change it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property

from brosok.engine import Button, Item, Purpose, Side, Tag, Tone, folded
from brosok.systems.hammer.equipment import BASE
from brosok.systems.hammer.rules.case import (
    Clues,
    Holder,
    Source,
    content_of,
    sources,
    version_of,
    versions,
    waiting,
    with_witnesses_apart,
)
from brosok.systems.hammer.rules.investigation import Approach
from brosok.systems.hammer.rules.preparation import is_known
from brosok.systems.hammer.sheet import Attitude, Clue
from brosok.systems.hammer.state import World
from brosok.systems.hammer.words import say

_APPROACHES = tuple(each.value for each in Approach)


def outline(world: World, elsewhere: Mapping[object, World]) -> Iterator[Item]:
    case = _Case(world, elsewhere)
    leads, people = case.items(of_people=False), case.items(of_people=True)
    yield Item("case", None, items=[_briefing(world)])
    asks = {"name": None, "difficulty": BASE, "hidden": True}
    add = Button(say("outline.add_lead"), "lead", {"only_new": True}, asks, Purpose.ADD)
    yield Item("leads", say("investigate.leads"), say("outline.no_leads"), buttons=[add], items=leads)
    asks = {"called": None, "attitude": None, "enter": False}
    add = Button(say("outline.add_person"), "person", {}, asks, Purpose.ADD, say("outline.how_people_come"))
    yield Item("people", say("outline.people"), say("outline.no_people"), buttons=[add], items=people)


def _briefing(world: World) -> Item:
    text = world.scene.briefing
    seen = {"version": version_of(text)}
    title = say("outline.change" if text else "outline.write")
    buttons = [
        Button(title, "revise_briefing", seen, {"text": text}, Purpose.CHANGE, say("outline.all_read_it"))
    ]
    if text:
        given, warning = {"text": "-", **seen}, say("outline.drop_briefing")
        buttons.append(Button(say("outline.delete"), "revise_briefing", given, {}, Purpose.DELETE, warning))
    return Item("briefing", say("investigate.briefing"), text or say("outline.no_briefing"), buttons=buttons)


def _key(name: str, *, is_a_person: bool) -> str:
    return f"{'person' if is_a_person else 'lead'}:{folded(name)}"


def _key_of(source: Source) -> str:
    return _key(source.name, is_a_person=source.holder is not Holder.LEAD)


def _targets(clue: Clue) -> Iterator[str]:
    if clue.opens:
        yield _key(clue.opens, is_a_person=False)
    if clue.witness:
        yield _key(clue.witness.name, is_a_person=True)


def _can_be_found(source: Source, clue: Clue) -> bool:
    return source.holder is Holder.LEAD or clue.skill in (None, *_APPROACHES)


class _Case:
    """What only another place has is shown too, but is changed from there."""

    def __init__(self, world: World, elsewhere: Mapping[object, World]) -> None:
        self.world = with_witnesses_apart(world)
        self.places = {None: self.world} | {title: with_witnesses_apart(x) for title, x in elsewhere.items()}
        self.held = {place: sources(each) for place, each in self.places.items()}
        self.listed: dict[str, tuple[Source, object]] = {}
        for place, held in self.held.items():
            for source, clues in held.items():
                if clues or self._is_of_the_case(source, place):
                    self.listed.setdefault(_key_of(source), (source, place))
        self.positions = {Holder.LEAD: [*self.world.scene.leads], Holder.WAITING: [*waiting(self.world)]}

    def _is_of_the_case(self, source: Source, place: object) -> bool:
        if source.holder is not Holder.PRESENT:
            return True
        sheet = self.places[place][source.name]
        return sheet.side != Side.PARTY and not sheet.is_object

    def _clues(self, key: str) -> Clues:
        source, place = self.listed[key]
        return self.held[place][source]

    @cached_property
    def ways_in(self) -> dict[str, list[tuple[Source, Clue]]]:
        ways = defaultdict(list)
        for key, (source, _) in self.listed.items():
            for clue in self._clues(key):
                for target in _targets(clue):
                    ways[target].append((source, clue))
        return ways

    @cached_property
    def within_reach(self) -> set[str]:
        """What some group knows of, or can come to by clues that are still to be found."""
        known = (x for place, held in self.held.items() for x in held if is_known(self.places[place], x))
        reached, queue = set[str](), list(map(_key_of, known))
        while queue:
            if (key := queue.pop()) in self.listed and key not in reached:
                reached.add(key)
                left = (x for x in self._clues(key) if not x.found and _can_be_found(self.listed[key][0], x))
                queue += (target for clue in left for target in _targets(clue))
        return reached

    def items(self, *, of_people: bool) -> list[Item]:
        return [
            self._item(key)
            for key, (x, _) in self.listed.items()
            if (x.holder is not Holder.LEAD) == of_people
        ]

    def _item(self, key: str) -> Item:
        source, place = self.listed[key]
        world, is_a_lead = self.places[place], source.holder is Holder.LEAD
        if is_a_lead:
            text = say("investigate.difficulty", difficulty=world.scene.leads[source.name].difficulty)
        else:
            text = say("outline.attitude", attitude=_attitude(world, source))
        links = [_way_in(*each) for each in self.ways_in.get(key, ())]
        buttons = [] if place is not None else [*self._buttons(source), _adding_a_clue(source)]
        return Item(key, source.name, text, [*self._tags(key)], links, buttons, [*self._parts(key)])

    def _tags(self, key: str) -> Iterator[Tag]:
        (source, place), clues = self.listed[key], self._clues(key)
        world, kind = self.places[place], source.holder.name.lower()
        if place is not None:
            yield Tag(say("outline.elsewhere", place=place))
        if not is_known(world, source):
            yield Tag(say(f"outline.unknown.{kind}"), Tone.SECRET)
        if key not in self.within_reach:
            has_a_way = any(not clue.found for _, clue in self.ways_in.get(key, ()))
            no_way = "outline.nothing_opens" if source.holder is Holder.LEAD else "outline.nothing_brings"
            yield Tag(say("outline.out_of_reach" if has_a_way else no_way), Tone.TROUBLE)
        if found := sum(bool(self._finders(source, clue)) for clue in clues):
            yield Tag(say("outline.found_of", n=found, of=len(clues)), Tone.DONE)
        else:
            counted = "outline.clues" if source.holder is Holder.LEAD else "outline.statements"
            yield Tag(say(counted if clues else f"{counted}_none", n=len(clues)))
        for where, each in self.places.items():
            owed = Counter(x.skill for x in each.scene.owed if x.source == source.name)
            for skill, n in owed.items():
                title = world.catalogue.title(skill, "skills") if skill else say("infiltrate.listen_label")
                yield Tag(_in_a_place(say("outline.owed", n=n, skill=title), where), Tone.TROUBLE)

    def _finders(self, source: Source, clue: Clue) -> list[object]:
        """The places that have it. None is the present one."""
        copies = ((place, each) for place, held in self.held.items() for each in held.get(source, ()))
        found = (place for place, each in copies if each.found and content_of(each) == content_of(clue))
        return [None] if clue.found else [place for place in found if place is not None]

    def _buttons(self, source: Source) -> Iterator[Button]:
        name, world, n = source.name, self.world, len(self.held[None][source])
        if source.holder is Holder.PRESENT:
            yield from _for_one_in_the_scene(world, name)
            return
        if source.holder is Holder.LEAD:
            verb, given, lead = "revise_lead", {"lead": name}, world.scene.leads[name]
            asks = {"name": name, "difficulty": lead.difficulty, "position": None}
            version = version_of(lead.difficulty)
            shown = ("outline.reveal", "reveal") if lead.hidden else ("outline.hide", "hidden")
            warning = say("outline.drop_lead" if n else "outline.drop_empty", name=name, n=n)
        else:
            verb, given = "revise_person", {"person": name}
            asks = {"called": name, "attitude": _attitude(world, source), "position": None}
            version = version_of(asks["attitude"])
            shown = "outline.enter", "enter"
            warning = say("outline.drop_person" if n else "outline.drop_empty", name=name, n=n)
        yield Button(say("outline.change"), verb, given | {"version": version}, asks, Purpose.CHANGE)
        telling = None if is_known(world, source) else say("outline.players_will_see", name=name)
        yield Button(say(shown[0]), verb, given | {shown[1]: True}, warning=telling)
        order = self.positions[source.holder]
        yield from _moving(verb, given, order.index(name) + 1, len(order))
        yield Button(say("outline.delete"), verb, given | {"drop": True}, {}, Purpose.DELETE, warning)

    def _parts(self, key: str) -> Iterator[Item]:
        (source, place), clues, twins = self.listed[key], self._clues(key), Counter[int]()
        for number, (clue, version) in enumerate(zip(clues, versions(clues), strict=True), 1):
            twins[version] += 1
            tags = [*self._clue_tags(source, clue)]
            buttons = [*self._clue_buttons(source, clue, number, version)] if place is None else []
            yield Item(f"{version}-{twins[version]}", clue.text, tags=tags, buttons=buttons)

    def _clue_tags(self, source: Source, clue: Clue) -> Iterator[Tag]:
        for place in self._finders(source, clue):
            yield Tag(_in_a_place(say("field.found"), place), Tone.DONE)
        skill = self.world.catalogue.title(clue.skill or "", "skills")
        if _can_be_found(source, clue):
            yield Tag(skill if clue.skill else say("outline.either_approach"))
        else:
            yield Tag(say("outline.no_approach", skill=skill), Tone.TROUBLE)
        if clue.misleading:
            yield Tag(say("field.misleading"), Tone.SECRET)
        named = (("opens", clue.opens, False), ("brings", clue.witness and clue.witness.name, True))
        for way, name, is_a_person in named:
            if name and (target := _key(name, is_a_person=is_a_person)) in self.listed:
                yield Tag(say(f"outline.{way}", name=self.listed[target][0].name), leads_to=target)
            elif name:
                yield Tag(say(f"outline.{way}_nothing", name=name), Tone.TROUBLE)

    def _clue_buttons(self, source: Source, clue: Clue, number: int, version: int) -> Iterator[Button]:
        verb, given = "revise_clue", {"source": source.name, "number": number, "version": version}
        is_found = bool(self._finders(source, clue))
        asks, warning = _fields_of(source, clue), say("outline.is_on_the_board") if is_found else None
        if not clue.found and is_known(self.world, source):
            question = say("outline.hand_over_it", text=clue.text)
            yield Button(say("outline.hand_over"), verb, given | {"hand_over": True}, warning=question)
        yield Button(say("outline.change"), verb, given | {"afresh": True}, asks, Purpose.CHANGE, warning)
        yield from _moving(verb, given, number, len(self.held[None][source]))
        warning = say("outline.drop_found" if is_found else "outline.drop_clue", text=clue.text)
        dropping = given | {"drop": True, "though_found": is_found}
        yield Button(say("outline.delete"), verb, dropping, {}, Purpose.DELETE, warning)


def _attitude(world: World, source: Source) -> Attitude:
    return (world[source.name] if source.holder is Holder.PRESENT else waiting(world)[source.name]).attitude


def _way_in(source: Source, clue: Clue) -> Tag:
    text = say("outline.way_in", source=source.name, text=clue.text)
    return Tag(text, Tone.DONE if clue.found else Tone.PLAIN, _key_of(source))


def _in_a_place(text: object, place: object) -> object:
    return text if place is None else say("outline.in_a_place", text=text, place=place)


def _for_one_in_the_scene(world: World, name: str) -> Iterator[Button]:
    """Most of it is done by the table's own verbs."""
    attitude = world[name].attitude
    given, asks = {"person": name, "version": version_of(attitude)}, {"attitude": attitude}
    yield Button(say("field.attitude"), "revise_person", given, asks, Purpose.CHANGE)
    yield Button(say("outline.rename"), "rename", {"who": name}, {"name": name})
    if name in world.hidden:
        yield Button(
            say("outline.unveil"), "unveil", {"who": name}, warning=say("outline.players_will_see", name=name)
        )
    warning = say("outline.remove", name=name)
    yield Button(say("outline.delete"), "remove", {"target": name}, {}, Purpose.DELETE, warning)


def _adding_a_clue(source: Source) -> Button:
    verb, held_by = ("clue", "source") if source.holder is Holder.LEAD else ("testimony", "person")
    given, asks = {held_by: source.name}, _fields_of(source, Clue(text=""))
    return Button(say(f"outline.add_{verb}"), verb, given, asks, Purpose.ADD, say(f"outline.{verb}_fields"))


def _fields_of(source: Source, clue: Clue) -> dict[str, object]:
    return {
        "text": clue.text,
        "skill" if source.holder is Holder.LEAD else "by": clue.skill,
        "opens": clue.opens,
        "witness": clue.witness and clue.witness.name,
        "misleading": clue.misleading,
    }


def _moving(verb: str, given: Mapping[str, object], position: int, of: int) -> Iterator[Button]:
    for purpose, goal in ((Purpose.UP, position - 1), (Purpose.DOWN, position + 1)):
        if 1 <= goal <= of:
            yield Button(say(f"outline.{purpose}"), verb, {**given, "position": goal}, purpose=purpose)
