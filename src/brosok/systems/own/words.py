from brosok.engine import shared_wording
from brosok.wording import Wording

say = Wording("own", "brosok.systems.own", shared_wording)
