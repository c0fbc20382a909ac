from brosok.campaign.words import say as campaign_wording
from brosok.wording import Wording

say = Wording("bots", "brosok.bots", campaign_wording)
