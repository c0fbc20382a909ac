from brosok.campaign.words import say as campaign_wording
from brosok.systems import load_system, system_ids
from brosok.wording import Joined, Wording

say = Wording("bots", "brosok.bots", campaign_wording)


def games() -> Joined:
    each = (say("chat.game", id=key, title=load_system(key).say("game.title")) for key in system_ids())
    return Joined(tuple(each), "\n")
