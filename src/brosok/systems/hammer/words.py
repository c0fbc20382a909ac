from brosok.engine import shared_wording
from brosok.wording import Wording

say = Wording("hammer", "brosok.systems.hammer", shared_wording)
