from brosok.wording import Wording

say = Wording("web", "brosok.web")
