"""Whom an act is aimed at."""

from collections.abc import Iterator

from brosok.prose.frames import Slot
from brosok.prose.people import BEST_FIT, Reference, role_of
from brosok.prose.surroundings import Surroundings
from brosok.prose.values import ELSEWHERE, STATED, UNSTATED, Value, as_guesses

_AT_SOMETHING_ELSE = 0.5
_IN_ANOTHER_ROLE, _NOT_AN_ENEMY = 0.45, 0.1
_FOR_A_LOOSE_FIT = 0.4
_AS_LIKELY = 0.1
_SPOKEN_OF, _FOR_EACH_LATER_NAME, _LATER_IN_THE_SENTENCE = 0.3, 0.03, 0.1


class Targets:
    """`earlier` is the target of the act before."""

    def __init__(self, around: Surroundings, earlier: str | None) -> None:
        self._around, self._post, self._earlier = around, around.post, earlier

    def values(self, slot: Slot, *, is_required: bool) -> list[Value]:
        """If the words say nothing, none; but for one that is required, whoever is likeliest."""
        fits: dict[str, Value] = {}
        for reference, cost in self._references(slot):
            for name, fit in reference.who.items():
                score = STATED + (fit - 1) * _FOR_A_LOOSE_FIT - cost - self._cost_of_role(name, slot)
                if score > fits.get(name, Value(score=-_IN_ANOTHER_ROLE)).score:
                    fits[name] = Value(name, score, (reference.word, reference.last))
        is_due = is_required or slot.is_needed
        oneself = fits.pop(self._post.actor.name, None)
        if oneself and all(oneself.score >= each.score for each in fits.values()):
            return [] if is_due else [oneself._replace(value=None)]
        if not fits and not is_due and "friend" in slot.roles:  # on oneself, if the rules allow that
            return [
                Value(),
                *(x._replace(score=x.score - STATED) for x in self._likeliest(self._unstated(slot))),
            ]
        if not fits:
            return self._likeliest(self._unstated(slot)) if is_required and not slot.is_needed else []
        likeliest = self._likeliest([*fits.values()])
        return likeliest if is_due or likeliest[0].score > 0 else [*likeliest, Value(score=-UNSTATED)]

    def further(self, first: str, slot: Slot) -> Value:
        """For a verb that takes several: «по обоим бандитам», «по Льву и Вере»."""
        at, around = self._post.people.at, self._around
        listed = (at[word] for each in around.act.objects for word in each if "@" in word.lemmas)
        plural = (at[word] for word in around.own if "@" in word.lemmas and at[word].is_plural)
        names = [*(name for each in plural for name in each.all), *(str(each.likeliest) for each in listed)]
        others = [x for x in dict.fromkeys(names) if x != first and not self._cost_of_role(x, slot)]
        return Value(tuple(others), STATED) if others else Value()

    def _references(self, slot: Slot) -> Iterator[tuple[Reference, float]]:
        """Each with what it costs to take it for the target."""
        around, at = self._around, self._post.people.at
        own = [at[word] for word in around.own if "@" in word.lemmas]
        for place, reference in enumerate(own):
            is_apart = reference.word not in around.act.clause.words and not around.act.place
            is_beside = is_apart or reference.word.follows("passing")
            yield reference, _FOR_EACH_LATER_NAME * place + ELSEWHERE * is_beside
        if slot.is_needed:
            return
        cost = ELSEWHERE + _AT_SOMETHING_ELSE * (
            around.is_at_something_else and not own and "foe" in slot.roles
        )
        for word in around.act.sentence.words:
            if word not in around.own and "@" in word.lemmas:
                is_later, is_supposed = word.start > around.verb.start, word not in around.near
                yield at[word], cost + _LATER_IN_THE_SENTENCE * (is_later + is_supposed / 2)

    def _unstated(self, slot: Slot) -> list[Value]:
        """Whoever the last order was for, or was last spoken of, or else anyone who fits."""
        post = self._post
        fits = {
            x.name: 0.0
            for x in post.world.cast
            if x is not post.actor and not self._cost_of_role(x.name, slot)
        }
        for age, reference in enumerate(post.people.before(self._around.verb)):
            for name in reference.who.keys() & fits.keys():
                fits[name] = max(
                    fits[name], min(BEST_FIT, reference.who[name]) * _SPOKEN_OF - _FOR_EACH_LATER_NAME * age
                )
        if self._earlier in fits:
            fits[str(self._earlier)] += UNSTATED
        cost = UNSTATED + _AT_SOMETHING_ELSE * (
            self._around.is_at_something_else and "fallen" not in slot.roles
        )
        best = max(fits.values(), default=0)
        return [Value(name, fit - best - cost + min(best, STATED)) for name, fit in fits.items()]

    def _likeliest(self, values: list[Value]) -> list[Value]:
        """Of characters who fit equally well, the nearest comes first."""
        world, actor = self._post.world, self._post.actor
        values = sorted(
            values, key=lambda x: (-round(x.score, 3), actor.distance_to(world[str(x.value)]) or 0)
        )
        return as_guesses([x for x in values if x.score > values[0].score - _AS_LIKELY])

    def _cost_of_role(self, name: str, slot: Slot) -> float:
        role = role_of(self._post.world[name], self._post.actor)
        if not slot.roles:
            return _NOT_AN_ENEMY * (role in ("friend", "fallen"))
        return 0 if role in slot.roles else 1 if "fallen" in (role, *slot.roles) else _IN_ANOTHER_ROLE
