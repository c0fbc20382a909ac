from brosok.engine import shared_wording
from brosok.wording import Wording

say = Wording("ruins", "brosok.systems.ruins", shared_wording)
