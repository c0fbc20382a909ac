from brosok.files.words import say as files_wording
from brosok.wording import Wording

say = Wording("analysis", "brosok.analysis", files_wording)
