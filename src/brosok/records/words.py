from brosok.language.words import say as language_wording
from brosok.wording import Wording

say = Wording("records", "brosok.records", language_wording)
