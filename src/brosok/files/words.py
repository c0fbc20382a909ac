from brosok.records.words import say as records_wording
from brosok.wording import Wording

say = Wording("files", "brosok.files", records_wording)
