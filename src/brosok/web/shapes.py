"""The JSON of the API."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field

from brosok.campaign import LogEntry, Overview, Permission, Reply, Role, Viewer, Wounds
from brosok.engine import AnyWorld, Kind, Parameter, Verb
from brosok.language.choices import choices_of
from brosok.render import plain_text, step_json
from brosok.wording import Language, Wording


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class CommandJson(_Request):
    line: Annotated[str, Field(examples=["Drifter: attack Alpha"])]
    dice: Annotated[list[int] | None, Field(description="The faces of real dice.")] = None
    key: Annotated[str | None, Field(max_length=200, description="A command acts once for each key.")] = None
    seen: Annotated[
        int | None,
        Field(
            ge=0,
            description="The `cursor` that it was decided at. It is refused if its subject has changed since.",
        ),
    ] = None
    only_changes: Annotated[
        bool, Field(description="Leave out of `cast` those who are as they were. One who has gone is `{}`.")
    ] = False


class NewCampaign(_Request):
    name: Annotated[str, Field(description="Its title. The answer has the name that is made of it.")]
    system: str
    demo: Annotated[bool, Field(description="Start from the game's ready-made scene.")] = False


class Seating(_Request):
    role: Role = Role.PLAYER
    player: str = ""


class AnswerJson(BaseModel):
    label: str
    line: Annotated[str, Field(description="The whole command, to be sent in place of the refused one.")]


class RefusalJson(BaseModel):
    refused: bool
    text: str
    answers: Annotated[list[AnswerJson], Field(description="Only if the refusal is a question.")] = []


class Who(BaseModel):
    role: Role
    player: str | None

    @classmethod
    def of(cls, viewer: Viewer) -> Self:
        return cls(role=viewer.role, player=viewer.name or None)


class CampaignJson(BaseModel):
    name: Annotated[str, Field(description="As in its address. It never changes.")]
    title: str
    viewer: Who


class Invited(BaseModel):
    id: str
    viewer: Who
    issued: datetime
    used: datetime | None


class Link(BaseModel):
    token: str
    link: str


class FightJson(BaseModel):
    round: int
    order: list[str]
    turn: str | None


class ReplyJson(BaseModel):
    text: str
    refused: bool
    result: dict[str, Any]
    cast: dict[str, dict[str, Any]]
    fight: FightJson | None
    recorded: bool
    repeated: bool

    @classmethod
    def of(cls, reply: Reply, language: Language) -> Self:
        return cls(**step_json(reply, language), recorded=reply.recorded, repeated=reply.repeated)


class CardJson(BaseModel):
    name: str
    player: str | None
    yours: bool
    own: bool
    commander: str | None
    wounds: Wounds
    summary: str
    hidden: bool
    mask: str | None


class PlaceJson(BaseModel):
    name: Annotated[str, Field(description="As `visit` and `place` take it.")]
    is_present: bool
    is_shown: bool
    has_fight: bool
    characters: list[str]


class WaitingJson(BaseModel):
    who: str
    yours: bool
    question: str | None
    options: dict[str, str]
    due: datetime | None


class StateJson(BaseModel):
    system: str
    viewer: Who
    cursor: int
    clock: int
    cast: dict[str, dict[str, Any]]
    cards: list[CardJson]
    fight: FightJson | None
    waiting: list[WaitingJson]
    orders: dict[str, str]
    held: Annotated[dict[str, str], Field(description="What each character holds, and for what.")]
    locked: bool
    allowed: list[Permission]
    places: Annotated[list[PlaceJson], Field(description="Empty if the viewer knows only the first.")]

    @classmethod
    def of(cls, state: Overview, language: Language) -> Self:
        cards = [vars(card) | {"summary": card.summary.say(language)} for card in state.cards]
        waiting = [
            vars(each)
            | {"question": each.question and each.question.say(language)}
            | {"options": {option: title.say(language) for option, title in each.options.items()}}
            for each in state.waiting
        ]
        return cls.model_validate(
            vars(state)
            | {"system": state.system.id, "viewer": Who.of(state.viewer), "cards": cards, "waiting": waiting}
            | {"cast": {card.name: card.fields for card in state.cards}}
            | {"places": [each._asdict() | {"name": each.title.say(language)} for each in state.places]}
            | {"held": {each.who: each.what.say(language) for each in state.held}}
            | {"fight": state.fight and vars(state.fight)}
        )


class LogEntryJson(BaseModel):
    number: int
    time: datetime
    by: Who
    command: str | None
    text: str
    ledger: str
    result: dict[str, Any]
    private: bool
    cancels: list[int]
    place: str | None

    @classmethod
    def of(cls, entry: LogEntry, language: Language) -> Self:
        said = {"text": plain_text(entry.notes, language), "ledger": plain_text(entry.ledger, language)}
        place = entry.place and entry.place.say(language)
        return cls.model_validate(vars(entry) | said | {"by": Who.of(entry.by), "place": place})


class ParameterJson(BaseModel):
    name: str
    kind: str
    required: bool
    many: bool
    choices: list[str]

    @classmethod
    def of(cls, parameter: Parameter, choices: Iterable[str]) -> Self:
        kind = Kind.LINE if parameter.kind in (Kind.SPAN, Kind.PHRASE) else parameter.kind
        return cls.model_validate(vars(parameter) | {"kind": kind.name.lower(), "choices": list(choices)})


class VerbJson(BaseModel):
    id: str
    title: str
    help: str
    example: str
    has_actor: bool
    parameters: list[ParameterJson]

    @classmethod
    def of(cls, verb: Verb, wording: Wording, world: AnyWorld, language: Language) -> Self:
        keys = {"title": "verb", "help": "help", "example": "example"}
        said = {name: wording(f"{key}.{verb.id}").say(language) for name, key in keys.items()}
        parameters = [ParameterJson.of(x, choices_of(x, wording, world, language)) for x in verb.parameters]
        return cls.model_validate(vars(verb) | said | {"parameters": parameters})
