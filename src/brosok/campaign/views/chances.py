"""Odds in words, for the table and the terminal alike."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import chain, combinations
from typing import Any, NamedTuple

from brosok.analysis import ActionOdds, Chances, Effect
from brosok.analysis.figures import Percent, bands, usual_range
from brosok.campaign.views.values import field_title, term_in_words, value_in_words
from brosok.campaign.words import say
from brosok.dice import Distribution, fraction_text, hint
from brosok.engine import AnyWorld, Note, section
from brosok.engine.homebrew.abilities import ability_actions
from brosok.engine.steps import CheckStep, Who, all_steps
from brosok.errors import BrosokError
from brosok.records.paths import path_in_words
from brosok.wording import Joined, Message

Row = tuple[object, object]

MOST_ROWS = 14
_LONGEST_BAR = 8


class OddsSummary(NamedTuple):
    """The odds of one plan, in parts that a door can lay out as it likes."""

    events: list[Row]
    effects: list[Row]
    risks: list[Row]
    cost: int
    method: Message
    caveat: tuple[Note, ...]
    """What was assumed about secrets, for a player."""
    foremost: Row | None = None
    """The one chance to show where there is room for no more."""

    @property
    def chances(self) -> list[Row]:
        """Those to show as large figures. A risk does not stand alone, as if it were the aim."""
        return [*(self.events or filter(None, [self.foremost])), *self.risks]

    def framed(self, rows: list[Row], dearest: int = 0) -> list[Row]:
        """Some of these rows between the cost, where it matters, and the method."""
        cost = [(say("odds.cost"), self.cost)] if max(self.cost, dearest) > 1 else []
        nothing = [] if self.events or self.effects or self.risks else [(None, say("odds.no_effect"))]
        return [*cost, *rows, *nothing, (None, self.method)]


def dice_json(rolls: Sequence[tuple[str, Distribution]]) -> dict[str, Any]:
    each = [{"expression": text, **distribution.to_json()} for text, distribution in rolls]
    contests = [
        {"left": left, "right": right}
        | {name: fraction_text(chance) for name, chance in first.versus(second)._asdict().items()}
        for (left, first), (right, second) in combinations(rolls, 2)
    ]
    return {"options": each, "contests": contests} if contests else each[0]


def action_json(options: Sequence[ActionOdds]) -> dict[str, Any]:
    each = [option.to_json() for option in options]
    return {"options": each} if each[1:] else each[0]


def dice_notes(rolls: Sequence[tuple[str, Distribution]]) -> list[Note]:
    """One expression with its chart, or several with how they fare against each other."""
    notes = []
    for text, distribution in rolls:
        rows = [(None, spread(distribution)), *(_chart(distribution) if len(rolls) == 1 else ())]
        notes += section(say("odds.title", of=text), [*rows, (None, footnote(text, distribution))], "odds")
    return notes + contest_notes(rolls)


def table_notes(world: AnyWorld, name: object, rows: Chances, samples: int | None) -> list[Note]:
    shelves = world.catalogue.shelves
    lines: list[Row] = [
        (Percent(chance), world.catalogue.title(row, *shelves)) for row, chance in rows.items()
    ]
    return section(say("odds.title", of=name), [*lines, (None, method(samples))], "odds")


def contest_notes(rolls: Sequence[tuple[str, Distribution]]) -> list[Note]:
    notes = []
    for (left, first), (right, second) in combinations(rolls, 2):
        labels = (say("odds.greater", of=left), say("odds.equal"), say("odds.greater", of=right))
        rows = zip(labels, map(Percent, first.versus(second)), strict=True)
        notes += section(say("odds.contest", left=left, right=right), rows, "odds")
    return notes


def spread(distribution: Distribution) -> Message:
    low, high = usual_range(distribution)
    least, most, mean, _ = distribution.summary
    ends = {"least": least, "most": most, "low": low, "high": high}
    key = "odds.spread" if distribution.summary_is_exact else "odds.spread_of_trials"
    return say(key, mean=float(mean), deviation=distribution.deviation, **ends)


def footnote(text: str, distribution: Distribution) -> Joined:
    """How the odds of these dice were found, and the hint at what they may have been meant to be."""
    exact_summary = (
        say("odds.exact_summary") if distribution.samples and distribution.summary_is_exact else ""
    )
    remark = None
    with suppress(BrosokError):  # a formula is no notation, and has no hints
        remark = hint(text)
    return Joined((method(distribution.samples), exact_summary, remark or ""))


def method(samples: int | None) -> Message:
    return say("odds.exact") if samples is None else say("odds.estimated", n=samples)


def action_notes(options: Sequence[ActionOdds]) -> list[Note]:
    """Each option's chances and, if there are several, which does best."""
    notes, dearest = [], max(each.cost for each in options)
    for number, odds in enumerate(options, 1):
        title = say("odds.option" if options[1:] else "odds.title", n=number, of=odds.plan.text)
        summary = summary_of(odds)
        rows = summary.framed(summary.events + summary.effects + summary.risks, dearest)
        notes += section(title, rows, "odds")
        if odds.value:
            rows = _value_rows(odds.world, odds.value)
            notes += section(say("odds.value", path=path_in_words(odds.of or "", odds.world)), rows, "odds")
    verdicts = list(_verdicts(options)) if options[1:] else []
    return notes + (section(say("odds.best"), verdicts, "odds") if verdicts else [])


def summary_of(odds: ActionOdds, caveat: Sequence[Note] = ()) -> OddsSummary:
    aim = "hit" if "hit" in odds.events else "success"
    events = {e: chance for e, chance in odds.events.items() if e == aim or (chance and e != "success")}
    risks = {"hurts_self": odds.hurts_self, "hurts_friend": odds.hurts_friend}
    titles = {"success": "target_passes"} if _is_the_targets_check(odds) else {}
    told: list[Row] = [(say(f"odds.event.{titles.get(x, x)}"), Percent(p)) for x, p in events.items()]
    return OddsSummary(
        events=told,
        effects=[(name, _effect(odds.world, effect)) for name, effect in odds.effects.items()],
        risks=[(say(f"odds.event.{risk}"), Percent(chance)) for risk, chance in risks.items() if chance],
        cost=odds.cost,
        method=method(odds.samples),
        caveat=tuple(caveat),
        foremost=next(chain(told, _aims(odds)), None),
    )


def _is_the_targets_check(odds: ActionOdds) -> bool:
    """The `success` of an ability that makes its target roll is not the actor's."""
    verb = ability_actions(odds.world).get(odds.plan.orders[-1].verb)
    steps = all_steps(verb.entry.value.steps) if verb and verb.target else ()
    rollers = {step.who for step in steps if isinstance(step, CheckStep)}
    return bool(rollers) and Who.SELF not in rollers


def _aims(odds: ActionOdds) -> Iterator[Row]:
    """What an action with no hit or success is for: what it may do to others, or else give to the actor."""
    actor = odds.actor and odds.actor.name
    for name, effect in sorted(odds.effects.items(), key=lambda each: each[0] == actor):
        if effect.hurt and name != actor:
            yield say("odds.aim.harm"), Percent(effect.hurt)
        if healed := effect.damage.at_most(-1):
            yield say("odds.aim.healing"), Percent(healed)
        yield from ((odds.world.condition_title(key), Percent(p)) for key, p in effect.gains.items())


def _effect(world: AnyWorld, effect: Effect) -> Joined:
    damage, hp = effect.damage, field_title(world, "hp")
    parts = []
    if effect.hurt or effect.falls:
        parts.append(say("odds.falls", chance=Percent(effect.falls)))
        mean = float(damage.mean)
        parts.append(say("odds.hurt", hp=hp, chance=Percent(effect.hurt), mean=mean, most=max(damage)))
    if healed := damage.at_most(-1):
        parts.append(say("odds.healed", hp=hp, chance=Percent(healed), most=-min(damage)))
    for key, changes in (("gains", effect.gains), ("loses", effect.loses)):
        parts += [
            say(f"odds.{key}", condition=world.condition_title(condition), chance=Percent(chance))
            for condition, chance in changes.items()
            if not (condition in world.system.sheet.out_when and chance == effect.falls)
        ]
    return Joined(tuple(parts), " · ")


def _value_rows(world: AnyWorld, chances: Chances) -> list[Row]:
    numbers = chances.numbers
    if numbers and not all(isinstance(value, bool) for value in chances):
        return [(None, spread(numbers)), *_chart(numbers)]
    rows: list[Row] = [(Percent(chance), _in_words(world, value)) for value, chance in chances.items()]
    if rest := sum(list(chances.values())[MOST_ROWS:]):
        return [*rows[:MOST_ROWS], (Percent(rest), say("odds.other"))]
    return rows


def _in_words(world: AnyWorld, value: object) -> object:
    if isinstance(value, tuple) and value:
        return tuple(_in_words(world, item) for item in value)
    if isinstance(value, Mapping) and value:
        # What a game derives for programs alone has no title, and is left to the JSON.
        titled = ((title, item) for key, item in value.items() if (title := field_title(world, key)) != key)
        return tuple(Joined((title, _in_words(world, item))) for title, item in titled)
    if isinstance(value, str):  # it may be several ids, as a standing order is
        return tuple(term_in_words(world, word) for word in value.split(", "))
    return value_in_words(world, value)


def _chart(distribution: Distribution) -> Iterator[Row]:
    for band in bands(distribution, MOST_ROWS):
        bar = ("█" * round(band.length * _LONGEST_BAR)).ljust(_LONGEST_BAR, "░")
        yield band, say("odds.bar", bar=bar, chance=Percent(band.chance), at_least=Percent(band.at_least))


def _verdicts(options: Sequence[ActionOdds]) -> Iterator[Row]:
    """For each measure on which the options differ, the best of them."""
    scores = [_scores(odds) for odds in options]
    for measure in (name for name in scores[0] if all(name in each for each in scores)):
        column = [each[measure] for each in scores]
        best = tuple(number for number, score in enumerate(column, 1) if score == max(column))
        if len(best) < len(column):
            yield say(f"odds.measure.{measure}"), say("odds.options" if best[1:] else "odds.only", n=best)


def _scores(odds: ActionOdds) -> dict[str, Fraction]:
    side = odds.actor.side if odds.actor else None
    enemies = [effect for name, effect in odds.effects.items() if odds.world[name].side != side]
    return {
        "falls": sum((effect.falls for effect in enemies), Fraction()),
        "damage": sum((effect.damage.mean for effect in enemies), Fraction()),
        **{event: odds.events[event] for event in ("hit", "success") if event in odds.events},
        "safety": -odds.hurts_self - odds.hurts_friend,
    }
