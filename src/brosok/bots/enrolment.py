"""A player's pasted application, and the game master's press that accepts it."""

from brosok.bots.post import for_master
from brosok.bots.prompts import quoted
from brosok.bots.seating import Table
from brosok.bots.visit import Visit
from brosok.bots.words import say
from brosok.campaign import Campaign, Reply
from brosok.campaign.verbs.desk import section


def apply(visit: Visit, table: Table, campaign: Campaign, form: str) -> None:
    """A player's application is checked at once, but it takes the game master's press to bring it in."""
    checked, player = campaign.do(f"application\n{form}", by=visit.viewer), visit.viewer.name
    if not checked.result.get("ok"):
        visit.reply(checked.notes)
        return
    offer = for_master(table, say("button.enrol", name=player).say(table.language), f"enrol\n{form}")
    offers = [offer.but(applicant=player)]
    visit.reply([*checked.notes, *section(say("chat.applied"))], [] if visit.chat.private else offers)
    shown = section(say("chat.application", name=player), [(None, form)])
    for user, seat in visit.seats.items():
        if seat.viewer.is_master and visit.chat.private:
            visit.tell(user, visit.lines([*shown, *checked.notes]), offers)


def hand_over(campaign: Campaign, enrolled: Reply, player: str, key: str) -> None:
    for name in enrolled.result["added"]:
        campaign.do(f"assign {quoted(name)} {quoted(player)}", key=f"{key}:{name}")
