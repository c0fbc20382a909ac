"""What the dice say, in the TOML files beside this one."""

from brosok.wording import Wording

say = Wording("dice", "brosok.dice")
