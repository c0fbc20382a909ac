"""`brosok roll`."""

from argparse import Namespace

from brosok import dice
from brosok.cli.console import Console
from brosok.cli.options import JSON, argument, command, whole_number


@command(
    argument("expression", nargs="+"),
    argument("--dice", dice.read_faces),
    argument("--seed", whole_number),
    JSON,
)
def roll(given: Namespace, console: Console) -> None:
    rolled = dice.roll(" ".join(given.expression), given.dice, seed=given.seed)
    if console.as_json:
        console.json(rolled.to_json(console.language))
    else:
        console.say(rolled)
