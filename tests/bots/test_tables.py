"""Campaigns in a chat. The core is the same everywhere, so one platform will do."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from brosok import BrosokError, Campaign
from brosok.bots import responder
from brosok.bots.batch import Batch
from brosok.bots.conversation import VERBS
from brosok.bots.words import say
from brosok.campaign import GAME_MASTER, SPECTATOR, Viewer, export_campaign
from brosok.campaign.journal.home import Mark, campaign_path
from brosok.campaign.verbs import table_verbs
from brosok.dice import SeededSource
from brosok.files import empty_world, read_scenes
from brosok.hosting.backups import backups_of, restore_copy
from brosok.hosting.founding import restore
from brosok.hosting.invitations import Invitations
from brosok.language import Scope
from brosok.language.commands import is_a_command
from brosok.systems import load_system, system_ids

from .fakes.platform import ANYA, BORIS, MASTER, WEB_URL
from .tables import GRENADIER, SCENE, attacked, cast, elsewhere, seated, turn_of


@pytest.fixture
def invitations():
    with Invitations() as opened:
        yield opened


@pytest.fixture
def web(vk, invitations):
    """A campaign of the web table, bound to the chat."""
    with elsewhere() as campaign:
        vk.say(MASTER, f"/link {WEB_URL}/join/{invitations.issue('веб', GAME_MASTER)}", private=True)
        assert "Здесь идёт кампания «Веб»" in vk.say(MASTER, "/bind").public
        yield campaign


@pytest.mark.parametrize("game", system_ids())
def test_every_game_has_turns_targets_and_help(vk, game):
    seated(vk, game).say(MASTER, '/add "Первый"')
    vk.say(MASTER, '/add "Второй" side=foes')
    if game == "own":  # it has no attack until a pack gives it one
        vk.say(
            MASTER, "/pack abilities: {удар: {everyone: true, main: true, target: foe, steps: [{damage: 1}]}}"
        )
    turn = vk.say(MASTER, "/бой")
    assert [label.partition(": ")[2] for label in turn.buttons] in (["Первый", ""], ["Второй", ""])
    assert "ваш ход" in vk.press(MASTER, turn.buttons["Закончить ход"]).public.lower()
    example = load_system(game).say(f"example.{load_system(game).own_actions[0].id}").say("ru")
    assert example in vk.say(ANYA, "/help всё").public
    assert "начата" in vk.say(MASTER, f"/demo {game}", private=True).to(MASTER)


def test_no_game_has_a_verb_that_the_chat_would_hide():
    own = {verb.id for verb in VERBS} - {"help", "start"}
    words = [word for verb in own for word in say.spellings(f"verb.{verb}")]
    worlds = [empty_world(load_system(game)) for game in system_ids()]
    assert [w for w in words for world in worlds if is_a_command(w, Scope(world, table_verbs(world)))] == []


def test_a_games_shorthand_needs_no_slash_and_chatter_stays_chatter(vk):
    seated(vk, "hammer")
    before = len(vk.seen)
    vk.push(*(vk.message(ANYA, text) for text in ("20/10 не смогу, давайте позже", "бой", "/s", "/weather")))
    assert "%" in vk.say(ANYA, "20/10").public
    assert len([each for each in vk.seen[before:] if each.reader is None]) == 1
    assert "%" in vk.say(MASTER, "20/10").public
    vk.say(MASTER, '/add "Первый"')
    assert "Раунд 1" in vk.say(MASTER, "/начать бой").public


def test_saved_rolls_are_each_persons_own_and_follow_them_to_a_table(vk):
    vk.say(ANYA, "/save меч 2к1+3")
    assert "= 6 # меч" in vk.say(ANYA, "/r меч+1").public
    assert "2к1+3" in vk.say(ANYA, "/saved").public
    assert "= 5" not in vk.say(BORIS, "/r меч").public
    assert "= 5" in seated(vk).say(ANYA, "/r меч").public
    vk.say(ANYA, "/leave")
    vk.say(ANYA, "/forget меч")
    assert "Пока нет" in vk.say(ANYA, "/saved").public


def test_a_reaction_may_be_typed_and_its_buttons_then_lapse(vk):
    asked = attacked(cast(vk))
    assert "Альфа → Бродяга" in vk.say(ANYA, "/уклоняюсь").public
    assert "устарела" in vk.press(ANYA, asked.buttons["Уклонение"]).to(ANYA)


def test_a_secret_attack_asks_for_its_reaction_in_private(vk):
    cast(vk)
    while "Уклонение" not in (asked := vk.say(MASTER, "/Альфа: атакует Бродягу тайно", private=True)).buttons:
        vk.say(MASTER, "/undo")
    assert asked.public == asked.to(BORIS) == ""
    assert "Альфа → Бродяга" in vk.press(ANYA, asked.buttons["Уклонение"], private=True).to(ANYA)


def test_a_secret_question_neither_stops_nor_renews_the_buttons_of_the_turn(vk):
    his = turn_of(cast(vk), "Искра")
    line = "/Альфа: атакует Бродягу тайно принудительно"
    while "Уклонение" not in (asked := vk.say(MASTER, line, private=True)).buttons:
        vk.say(MASTER, "/undo", private=True)
    answered = vk.press(ANYA, asked.buttons["Уклонение"], private=True)
    assert {each.reader for each in (*asked, *answered)} == {MASTER.id, ANYA.id}
    assert "устарела" in vk.press(ANYA, asked.buttons["Уклонение"], private=True).to(ANYA)
    assert "Ходит" in vk.press(BORIS, his.buttons["Закончить ход"]).public


def test_a_hint_that_names_hidden_homebrew_goes_to_the_game_master_alone(vk):
    seated(vk).say(MASTER, "/pack tables: {Предатель: [а, б]}", private=True)
    heard = vk.say(MASTER, "/table придатель")
    assert ("Предатель" in heard.to(MASTER), "Предатель" in heard.public) == (True, False)


def test_every_line_of_a_message_is_told_and_rolls_made_in_private_stay_there(vk):
    heard = seated(vk).say(MASTER, "/r 1d1+700\n1d1+800")
    assert ("701" in heard.public, "801" in heard.public) == (True, True)
    heard = vk.say(MASTER, "/r 1d1+700\n1d1+800", private=True)
    assert (heard.public, "801" in heard.to(MASTER)) == ("", True)


def test_a_secret_move_in_a_fight_leaves_no_trace_in_the_group(vk):
    turn_of(cast(vk), "Искра")
    heard = vk.say(BORIS, "атакую Альфу тайно", private=True)
    assert heard.public == ""
    assert "Ходит" in vk.press(BORIS, heard.buttons["Закончить ход"], private=True).public


def test_a_reaction_lapses_at_its_deadline_with_no_command_to_prompt_it(vk, monkeypatch):
    cast(vk).say(MASTER, "/deadline 1h")
    attacked(vk)
    vk.stop()
    later = datetime.now(UTC) + timedelta(hours=2)
    monkeypatch.setattr("brosok.campaign.campaign.datetime", SimpleNamespace(now=lambda _: later))
    assert "Альфа → Бродяга" in vk.hearing(vk.start).public


def test_an_invitation_gives_its_own_role_and_never_unseats_the_game_master(vk, web, invitations):
    token = invitations.issue("веб", SPECTATOR)
    vk.say(BORIS, f"/link {token}", private=True)
    assert "садятся в группе" in vk.say(BORIS, "/join", private=True).to(BORIS)
    assert "Вы — мастер" in vk.say(MASTER, f"/link {token}", private=True).to(MASTER)
    assert "/join" in vk.say(MASTER, "/admit \ud83d").public


def test_what_is_typed_in_private_is_played_in_the_group_but_a_roll_is_not(vk):
    heard = cast(vk).say(ANYA, "атакую Альфу", private=True)
    assert heard.public == heard.to(ANYA) != ""
    heard = vk.say(ANYA, "/roll 31337", private=True)
    assert {each.reader for each in heard} == {ANYA.id, MASTER.id}
    assert {each.reader for each in vk.say(MASTER, "/whisper Борис ключ под камнем", private=True)} == {
        MASTER.id,
        BORIS.id,
    }


def test_a_grenade_thrown_in_private_is_an_attack_and_no_secret_roll(vk):
    with Campaign.create("веб", read_scenes(GRENADIER)[0].world) as campaign, Invitations() as invitations:
        campaign.do("assign Вера Аня")
        vk.say(MASTER, f"/bind {invitations.issue('веб', GAME_MASTER)}")
        vk.say(ANYA, f"/link {invitations.issue('веб', Viewer.player('Аня'))}", private=True)
        heard = vk.say(ANYA, "бросаю гранату в пса 8 м", private=True)
        assert ("Вера" in heard.public, "Бросить ещё" in heard.buttons) == (True, False)
        assert campaign.log(SPECTATOR)[-1].command == "бросаю гранату в пса 8 м"
    assert "Зритель" in vk.say(BORIS, "/бросаю гранату в пса 8 м").public


def test_roll_again_is_the_pressers_own_roll_and_as_secret_as_the_first(vk):
    seated(vk).say(BORIS, "/leave")
    vk.say(BORIS, "/save меч 1к1+20")
    vk.say(ANYA, "/save меч 1к1+10", private=True)
    again = vk.say(ANYA, "/r меч+1 тайно").buttons["Бросить ещё"]
    heard = vk.press(ANYA, again, private=True)
    assert ("= 12" in heard.to(MASTER), heard.public) == (True, "")
    heard = vk.press(BORIS, again)
    assert [(each.reader, "= 22" in each.text) for each in heard] == [(BORIS.id, True)]


@pytest.mark.parametrize("name", ["Страж - левый", "Эхо: тайно", "№ #5 или «Лис»"])
def test_buttons_work_whatever_a_character_is_called(vk, name):
    with Campaign.create("стол", read_scenes(SCENE)[0].world) as campaign:
        world = campaign.world.but(cast=(campaign.world["Искра"].but(name=name), campaign.world["Альфа"]))
    with Campaign.create("веб", world), Invitations() as invitations:
        vk.say(MASTER, f"/bind {invitations.issue('веб', GAME_MASTER)}")
    assert f"{name}: теперь играет Аня" in vk.press(MASTER, *vk.say(ANYA, "/join").buttons.values()).public
    assert f"{name} → Альфа" in vk.press(ANYA, turn_of(vk, name).buttons["Атака: Альфа"]).public


def test_the_chats_own_verbs_refuse_what_they_cannot_read(vk):
    assert "«укрытия»" in seated(vk).say(ANYA, "выйти из укрытия", private=True).to(ANYA)
    assert "Аня" in vk.say(ANYA, "/players").public
    assert "/язык русский" in vk.say(MASTER, "/язык").public
    assert "English" in vk.say(MASTER, "/язык англ").public


def test_a_question_is_answered_in_the_group_only_as_far_as_it_is_public(vk):
    turn_of(cast(vk), "Искра")
    heard = vk.say(MASTER, "/лист Альфа")
    assert ("777" in heard.to(MASTER), "777" in heard.public) == (True, False)
    assert vk.say(ANYA, "/лист").public.startswith("Бродяга")
    assert vk.say(MASTER, "/status secret").public == "Глеб, ответ — в личных сообщениях."


def test_a_refusal_that_tells_of_a_foes_sheet_goes_to_the_game_master_alone(vk):
    heard = cast(vk).say(MASTER, "/Альфа: атакует Бродягу кристаллом")
    assert ("кристалл" in heard.to(MASTER), "кристалл" in heard.public) == (True, False)
    assert [each.reader for each in vk.say(MASTER, "/roll 2d")] == [None]


def test_players_and_guests_cannot_do_the_game_masters_work(vk):
    seated(vk).say(BORIS, "/leave")
    for text in ("/fight", "/unbind", "/unseat Аня", "/lang en", f"/admit @{BORIS.id} Аня", "/bind стол"):
        assert "только для мастера" in vk.say(ANYA, text).public
    assert "уже идёт" in vk.say(ANYA, "/new ruins").public
    assert "/join" in vk.say(BORIS, "/fight").public
    assert "= 1" in vk.say(BORIS, "/roll 1").public


def test_a_pasted_application_is_checked_and_the_game_master_accepts_it(vk):
    form = load_system("silence").creation.random(SeededSource(1), "ru")
    seated(vk, "silence")
    assert vk.say(ANYA, "/зачислить\nИмя: Никто").buttons == {}
    (accept,) = vk.say(ANYA, f"/зачислить\n{form}").buttons.values()
    assert "не для вас" in vk.press(ANYA, accept).to(ANYA)
    assert "теперь играет Аня" in vk.press(MASTER, accept).public
    assert vk.press(MASTER, accept).public == ""


def test_an_application_waits_at_every_door_and_a_button_accepts_only_its_own(vk):
    assert "Анкета персонажа" in seated(vk).say(ANYA, "/зачислить").public
    (first,) = vk.say(ANYA, "/зачислить\nимя: Шило").buttons.values()
    (second,) = vk.say(ANYA, "/подать имя: Гвоздь").buttons.values()
    with Campaign.open("стол") as campaign:
        assert campaign.do("applicants").result["applications"] == {"Аня": "имя: Гвоздь"}
    assert "заменила новая" in vk.press(MASTER, first).to(MASTER)
    assert "Гвоздь: теперь играет Аня" in vk.press(MASTER, second).public


def test_a_button_that_offered_a_free_character_does_not_take_it_from_its_player(vk):
    seated(vk).say(MASTER, '/add "Бродяга"')
    hers, his = (next(iter(vk.say(each, "/join").buttons.values())) for each in (ANYA, BORIS))
    vk.press(MASTER, hers)
    heard = vk.press(MASTER, his)
    assert "уже играет Аня" in heard.public + heard.to(MASTER)
    assert "прежний игрок: Аня" in vk.say(MASTER, "/назначить Бродяга Борис").public


def test_a_handed_back_application_reaches_its_player_alone_with_its_text(vk):
    seated(vk).say(ANYA, "/подать имя: Шило", private=True)
    for heard in (vk.say(MASTER, "/отклонить Аня # нужна история"), vk.say(ANYA, "/кандидаты")):
        assert "нужна история" in heard.to(ANYA)
        assert "имя: Шило" in heard.to(ANYA)
        assert "Шило" not in heard.public


def test_a_sheet_in_yaml_may_be_sent_in_private(vk):
    heard = seated(vk).say(ANYA, "/enrol\nname: Шило\nhp: 25", private=True)
    assert ("hp: 25" in heard.to(MASTER), heard.public) == (True, "")
    assert "Шило: теперь играет Аня" in vk.press(MASTER, *heard.buttons.values(), private=True).public


def test_moves_at_another_door_reach_the_chat(vk, web):
    assert "= 42" in vk.hearing(lambda: web.do("roll 42", by=Viewer.player("Аня"))).public
    assert [each.reader for each in vk.hearing(lambda: web.do("roll 43 secret"))] == [MASTER.id]


def test_a_name_alone_gives_nothing(vk, web):
    assert "/link" in vk.say(BORIS, "/bind веб", private=True).to(BORIS)
    asked = vk.say(BORIS, "/join Аня")
    assert "Зритель" in vk.say(BORIS, "/Бродяга: атакует Альфу").public
    assert "не для вас" in vk.press(BORIS, *asked.buttons.values()).to(BORIS)
    vk.press(MASTER, *vk.say(ANYA, "/join").buttons.values())
    assert "Бродяга → Альфа" in vk.say(ANYA, "/атакую Альфу").public
    assert "Аня 2 за столом" in vk.say(BORIS, "/join Аня").public


def test_a_namesake_on_another_platform_is_not_the_same_player(vk, web, fake, invitations):
    assert "Борис за столом" in vk.say(BORIS, "/join").public
    telegram = fake("telegram").start()
    telegram.say(MASTER, f"/link {invitations.issue('веб', GAME_MASTER)}", private=True)
    telegram.say(MASTER, "/bind")
    asked = telegram.say(ANYA, "/join Борис")
    assert "Зритель" in telegram.say(ANYA, "/сказать Привет").public
    assert "как игрок Борис" in telegram.press(MASTER, *asked.buttons.values()).public


def test_one_person_keeps_a_character_in_the_chat_and_on_the_web(vk, web, invitations):
    token = invitations.issue("веб", Viewer.player("Аня"))
    vk.say(BORIS, f"/link {token}", private=True)
    assert "Бродяга → Альфа" in vk.say(BORIS, "/атакую Альфу").public
    link = vk.say(BORIS, "/web").to(BORIS).split()[-1]
    assert invitations.redeem(link.removeprefix(f"{WEB_URL}/join/")).viewer == Viewer.player("Аня")
    invitations.revoke(invitations.redeem(token))
    assert "Зритель" in vk.say(BORIS, "/атакую Альфу").public


def test_an_invitation_shown_to_the_group_works_once(vk, invitations):
    elsewhere().close()
    token = invitations.issue("веб", GAME_MASTER)
    assert "Здесь идёт кампания" in vk.say(MASTER, f"/bind {token}").public
    assert "не действует" in vk.say(BORIS, f"/link {token}").public


def test_an_unseated_player_loses_the_web_too(vk, invitations):
    token = cast(vk).say(BORIS, "/web").to(BORIS).rpartition("/")[2]
    vk.say(MASTER, f"/unseat {vk.mention(BORIS)}")
    assert "Борис" not in vk.say(MASTER, "/players").public
    with pytest.raises(BrosokError):
        invitations.redeem(token)


def test_seats_do_not_pass_to_a_later_campaign_of_the_same_name(vk):
    seated(vk).stop()
    campaign_path("стол").unlink()
    elsewhere("стол").close()
    heard = vk.start().say(MASTER, "/лист Альфа", private=True)
    assert "777" not in heard.to(MASTER)
    assert "начата" in vk.say(ANYA, "/new ruins").public


def test_seats_outlast_the_bots_own_file_and_a_restored_backup(vk, home):
    cast(vk).stop()
    with Campaign.open("стол") as campaign:
        backup = export_campaign(campaign)
    campaign_path("стол").unlink()
    (home / "bots" / "vk.sqlite").unlink()
    restore("стол", backup, named_on_purpose=False).close()
    vk.events.clear()
    assert "Здесь идёт кампания" in vk.start().say(MASTER, "/bind стол").public
    assert "Бродяга → Альфа" in vk.say(ANYA, "/атакую Альфу").public


def test_a_group_is_told_once_of_a_restored_copy_and_plays_on(vk):
    cast(vk).stop()
    backups = backups_of("стол")
    restore_copy(backups, backups.make(datetime.now(UTC)).path.name)
    vk.start().say(ANYA, "/атакую Альфу")
    vk.stop()
    restore_copy(backups, backups.listed()[0].path.name)  # it is shorter than what the group has been told
    vk.start().say(ANYA, "/атакую Альфу")
    told = "\n".join(each.text for each in vk.seen if each.reader != MASTER.id)
    assert (told.count("возвращена к копии"), told.count("Бродяга → Альфа")) == (2, 2)


def test_seats_wait_for_a_copy_while_the_file_is_gone(vk):
    cast(vk).stop()
    backups = backups_of("стол")
    copy = backups.make(datetime.now(UTC))
    backups.file.unlink()
    vk.start().say(ANYA, "/roll d6")
    assert vk.stored("SELECT count(*) FROM tables") == 0
    restore_copy(backups, copy.path.name)
    assert "Здесь идёт кампания" in vk.say(MASTER, "/bind стол").public
    assert "Бродяга → Альфа" in vk.say(ANYA, "/атакую Альфу").public


def test_a_chats_new_campaign_revokes_the_links_to_an_earlier_one(vk, invitations):
    token = invitations.issue("стол", GAME_MASTER)
    assert "не действует" in seated(vk).say(BORIS, f"/link {token}", private=True).to(BORIS)


def test_the_master_of_an_earlier_campaign_gets_nothing_of_a_later_one(vk):
    seated(vk).say(MASTER, "/unbind")
    vk.stop()
    campaign_path("стол").unlink()
    elsewhere("стол").close()
    assert "Здесь идёт" not in vk.start().say(MASTER, "/bind стол").public


def test_a_name_with_a_link_is_taken_in_the_chat(vk, invitations):
    vk.say(MASTER, "/new ruins стол")
    invitations.issue("стол", Viewer.player("аня"))
    assert "уже есть" in vk.say(ANYA, "/join").public


def test_a_campaign_can_leave_a_chat_and_come_back_in_another_language(vk):
    seated(vk).say(MASTER, "/unbind")
    assert "нет кампании" in vk.say(ANYA, "/players").public
    vk.say(MASTER, "/bind стол")
    vk.say(MASTER, "/lang en")
    assert "Аня: player" in vk.say(ANYA, "/players").public


@pytest.mark.parametrize(("user", "line"), [(ANYA, "/roll d1000000"), (MASTER, "/remove Искра")])
def test_a_crash_after_the_campaign_has_acted_does_not_act_again(vk, monkeypatch, user, line):
    commit, crashes = Batch.commit, [OSError("on purpose")] * 2

    def crashing(batch):
        if batch.answering and crashes:
            raise crashes.pop()
        commit(batch)

    cast(vk)
    monkeypatch.setattr(Batch, "commit", crashing)
    monkeypatch.setattr("brosok.bots.settings.traceback.format_exception", lambda _: [])
    with Campaign.open("стол") as campaign:
        before = campaign.revision
        heard = vk.say(user, line)
        (delivery,) = campaign.deliveries(before)
    assert [each.text for each in heard] == [delivery.public[0].text.say("ru")]


def test_a_fault_of_the_programs_is_logged_without_the_token_and_stops_nothing(vk, monkeypatch, caplog):
    def failing(*_):
        raise ValueError(vk.token + " leaked on" + " purpose")

    with monkeypatch.context() as patch:
        patch.setattr(responder, "answer", failing)
        assert "сломалось" in vk.say(ANYA, "/roll 1").public
    assert "*** leaked" in caplog.text
    assert "= 1" in vk.say(ANYA, "/roll 1").public


def test_the_turn_of_one_taken_over_goes_to_the_commanders_player(vk):
    cast(vk).say(MASTER, "/add name=Крыса side=foes hp=555")
    vk.say(MASTER, "/set Альфа.controller=Бродяга")
    turn = turn_of(vk, "Альфа")
    assert list(turn.buttons) == ["Атака: Крыса", "Закончить ход"]
    assert "Альфа → Крыса" not in vk.press(BORIS, turn.buttons["Атака: Крыса"]).public
    done = vk.press(ANYA, turn.buttons["Атака: Крыса"])
    assert "Альфа → Крыса" in done.public
    assert "777" not in done.public + done.to(ANYA)
    assert "Ходит" in vk.press(ANYA, done.buttons["Закончить ход"]).public


def test_a_turn_ended_at_another_door_in_the_same_instant_is_not_ended_again(vk, monkeypatch):
    mine = turn_of(cast(vk), "Бродяга")

    def overtaken(bot, binding):
        with Campaign.open("стол") as campaign:
            campaign.do("next", key="once")

    monkeypatch.setattr("brosok.bots.conversation.catch_up", overtaken)
    told = vk.press(ANYA, mine.buttons["Закончить ход"]).to(ANYA)
    assert "уже сделано" in told


def test_an_amendment_is_not_confirmed_once_play_has_gone_on(vk):
    cast(vk).say(MASTER, "/Искра: проверка силы")
    vk.say(MASTER, "/Искра: атакует Альфу")
    with Campaign.open("стол") as campaign:
        number = campaign.revision - 1
    asked = vk.say(MASTER, f"/поправка №{number} изменить Альфа.хп=0")
    vk.say(MASTER, "/Искра: проверка силы")
    assert "игра ушла" in vk.press(MASTER, asked.buttons["Всё равно поправить"], private=True).to(MASTER)


def test_a_mistyped_character_does_not_become_a_players_name(chat):
    chat.say(MASTER, "/new ruins стол")
    chat.say(MASTER, '/add "Бродяга"')
    asked = chat.say(ANYA, "/join Бродга")
    assert "Бродяга → Аня" in chat.press(ANYA, asked.buttons["Бродяга"]).buttons


def test_a_chat_knows_its_campaign_by_title_and_waits_while_that_is_in_the_bin(vk):
    cast(vk)
    with Campaign.open("стол") as campaign:
        campaign.rename("Дело №7")
    assert "/bind Дело №7" in vk.say(MASTER, "/unbind").public
    assert "«Дело №7»" in vk.say(MASTER, "/bind дело №7").public
    Mark.DELETED.put_on(campaign_path("стол"))
    assert "«Дело №7» лежит в корзине" in vk.say(ANYA, "/атакую Альфу").public
    Mark.DELETED.take_off(campaign_path("стол"))
    assert "Бродяга → Альфа" in vk.say(ANYA, "/атакую Альфу").public
