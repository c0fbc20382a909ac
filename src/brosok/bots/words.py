from brosok.campaign.words import say as campaign_wording
from brosok.files.games import playable_games
from brosok.wording import Joined, Wording

say = Wording("bots", "brosok.bots", campaign_wording)


def games() -> Joined:
    each = (say("chat.game", id=game.id, title=game.title) for game in playable_games())
    return Joined(tuple(each), "\n")
