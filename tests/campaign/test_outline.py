from brosok import Campaign, Language
from brosok.campaign import GAME_MASTER
from brosok.files import demo_scene, find_system


def test_the_editor_opens_though_the_latest_entry_is_damaged():
    with Campaign.in_memory(demo_scene(find_system("hammer"), Language.EN).world) as campaign:
        campaign.do("lead Warehouse")
        whole = campaign.outline(GAME_MASTER)
        assert whole.last_verb == "lead"
        with campaign.transaction(GAME_MASTER, writing=True) as tx:
            tx.journal.run("UPDATE entries SET body = '{' WHERE number = ?", tx.journal.last())
        assert campaign.outline(GAME_MASTER) == whole._replace(last_verb=None)
