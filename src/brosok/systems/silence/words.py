from brosok.engine import shared_wording
from brosok.wording import Wording

say = Wording("silence", "brosok.systems.silence", shared_wording)
