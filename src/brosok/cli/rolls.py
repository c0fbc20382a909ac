"""`brosok roll`."""

from brosok import dice
from brosok.cli.console import Console
from brosok.cli.options import Options, whole_number


def roll(options: Options, words: list[str], console: Console) -> int:
    options.add("expression", nargs="+")
    options.add("--dice", read=dice.read_faces)
    options.add("--seed", read=whole_number)
    options.add_json()
    given = options.read(words)
    rolled = dice.roll(" ".join(given.expression), given.dice, seed=given.seed)
    if console.as_json:
        console.json(rolled.to_json(console.language))
    else:
        console.say(rolled)
    return 0
