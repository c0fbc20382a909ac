from brosok.wording import Wording

say = Wording("cli", "brosok.cli")
