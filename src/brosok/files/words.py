from brosok.language.words import say as language_wording
from brosok.wording import Wording

say = Wording("files", "brosok.files", language_wording)
