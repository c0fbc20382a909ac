from brosok.engine import shared_wording
from brosok.wording import Wording

say = Wording("language", "brosok.language", shared_wording)
