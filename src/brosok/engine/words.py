"""The wording that every game shares. A game's own wording falls back on it."""

from brosok.wording import Wording

say = Wording("engine", "brosok.engine")
