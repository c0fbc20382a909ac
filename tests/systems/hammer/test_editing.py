"""Preparing and revising a case at the table."""

import pytest

from brosok import BrosokError, Campaign, Language
from brosok.campaign import GAME_MASTER, SPECTATOR
from brosok.engine import Order, Purpose
from brosok.render import plain_text
from brosok.wording import spell

CASE = """
cast:
  Ким: {}
  Громов: {}
  Хорёк: {side: bystanders, clues: [{text: адрес, opens: склад}]}
leads:
  Гараж:
    clues:
      - {text: окурок, witness: {name: Сторож, clues: [{text: фургон, opens: Склад}]}}
      - {text: билет, misleading: true}
      - {text: кровь, skill: forensics}
  Склад: {hidden: true, clues: [прибор]}
"""
ONE_SUCCESS = [1, 100]


class Case:
    def __init__(self, campaign):
        self.campaign = campaign

    def do(self, *lines, dice=None):
        return [plain_text(self.campaign.do(line, dice).notes, Language.RU) for line in lines][-1]

    def refusal(self, line):
        revision = self.campaign.revision
        with pytest.raises(BrosokError) as refused:
            self.do(line)
        assert self.campaign.revision == revision
        return refused.value

    @property
    def scene(self):
        return self.campaign.world.scene

    def texts(self, lead):
        return [each.text for each in self.scene.leads[lead].clues]

    def item(self, *titles):
        items = [item for section in self.campaign.outline(GAME_MASTER).sections for item in section.items]
        for title in titles:
            item = next(each for each in items if spell(each.title, Language.RU) == title)
            items = item.items
        return item

    def tags(self, *titles):
        return [spell(tag.text, Language.RU) for tag in self.item(*titles).tags]

    def button(self, purpose, *titles):
        return next(each for each in self.item(*titles).buttons if each.purpose is purpose)

    def press(self, button):
        self.campaign.run(Order.of(button.verb, **button.given))

    @property
    def public(self):
        return "\n".join(plain_text(each.notes, Language.RU) for each in self.campaign.log(SPECTATOR))


@pytest.fixture
def case(world_of):
    with Campaign.in_memory(world_of(CASE)) as campaign:
        yield Case(campaign)


def test_a_witness_is_given_testimony_unseen_and_comes_unarmed(case):
    case.do(
        "фигурант Дворник настрой=страх", 'показания Дворник "видел свет" запугиванием', "улика Сторож шум"
    )
    case.do("правка улики Гараж 1 свидетель=Дворник")
    assert "Дворник" not in case.public
    assert all(text in case.do("заготовки") for text in ("видел свет", "шум", "фургон", "адрес"))
    case.do("Ким: осмотреть Гараж", dice=ONE_SUCCESS)
    janitor = case.campaign.world["Дворник"]
    assert (janitor.side, janitor.attitude, janitor.weapon.name) == ("bystanders", "frightened", "fists")
    assert "видел свет" in case.do("Ким: допросить Дворника запугиванием", dice=ONE_SUCCESS)


def test_a_witness_keeps_their_testimony_when_the_clue_that_brings_them_goes(case):
    case.do("revise_clue Гараж 1 drop")
    assert case.tags("Сторож") == ["пока не в сцене", "ничто не приводит", "1 показание"]
    case.do("revise_person Сторож name=Вахтёр enter")
    assert [each.text for each in case.campaign.world["Вахтёр"].clues] == ["фургон"]


def test_clues_follow_a_witness_who_is_renamed_or_dropped(case):
    case.do("revise_person Сторож name=Вахтёр")
    assert case.tags("Гараж", "окурок")[-1] == "свидетель: Вахтёр"
    case.do("revise_person Вахтёр drop")
    assert (case.scene.leads["Гараж"].clues[0].witness, case.scene.witnesses) == (None, ())


def test_a_clue_unveils_a_hidden_witness(case):
    case.do("add Главарь hidden", "revise_clue Гараж 1 witness=Главарь")
    case.do("Ким: investigate Гараж", dice=ONE_SUCCESS)
    assert "Главарь" in case.public
    assert not case.campaign.world.hidden


def test_a_near_name_is_asked_about_and_a_new_one_is_announced(case):
    assert (
        case.refusal("улика Гараж ключ свидетель=Строж").answers[0].text
        == "улика Гараж ключ свидетель=Сторож"
    )
    assert case.refusal("улика Гараж ключ открывает=Склат").private
    case.do("фигурант Иванов")
    assert "«Иванова» не было" in case.do(case.refusal("улика Гараж шарф свидетель=Иванова").answers[-1].text)
    assert "«Чердак» не было" in case.do("улика Гараж ключ открывает=Чердак")
    assert case.scene.leads["Чердак"].hidden


def test_only_what_is_stated_of_a_clue_changes(case):
    case.do("revise_clue Гараж 2 text=проездной opens=Склад position=1")
    assert case.tags("Гараж", "проездной") == ["расследование", "ложная", "открывает: Склад"]
    case.do("правка улики Гараж 1 ложная=нет открывает=нет")
    assert case.tags("Гараж", "проездной") == ["расследование"]
    assert case.texts("Гараж") == ["проездной", "окурок", "кровь"]


def test_a_renamed_lead_keeps_its_place_its_findings_and_what_opens_it(case):
    case.do("Ким: investigate Гараж", dice=ONE_SUCCESS)
    case.do("revise_lead Гараж name=Бокс", "revise_lead Склад name=Порт")
    assert ([*case.scene.leads], case.scene.board[0].source) == (["Бокс", "Порт"], "Бокс")
    assert "Порт" not in case.public
    assert "попытка уже была" in case.refusal("Ким: investigate Бокс").say(Language.RU)
    assert "Порт" in case.do("Ким: question Хорёк persuasion", dice=ONE_SUCCESS)
    assert [*case.scene.leads] == ["Бокс", "Порт"]


def test_a_dropped_lead_is_not_brought_back_by_a_clue(case):
    assert "2 улики её больше не открывают" in case.do("lead Склад drop")
    case.do("Ким: question Хорёк persuasion", dice=ONE_SUCCESS)
    assert [*case.scene.leads] == ["Гараж"]


def test_the_board_follows_a_found_clue(case):
    case.do("Ким: investigate Гараж", dice=ONE_SUCCESS)
    case.do("revise_clue Гараж 1 text=сигара position=3")
    assert ([x.text for x in case.scene.board], case.tags("Гараж", "сигара")[0]) == (["сигара"], "найдена")
    assert "уже нашёл" in case.refusal("revise_clue Гараж 3 drop").say(Language.RU)
    case.press(case.button(Purpose.DELETE, "Гараж", "сигара"))
    assert (case.scene.board, case.texts("Гараж")) == ((), ["билет", "кровь"])
    assert "Вычеркнуто" in case.public


def test_a_witness_who_is_named_in_a_found_clue_goes_on_waiting(case):
    case.do("revise_clue Гараж 2 hand_over")
    assert "уже найдена" in case.do("revise_clue Гараж 2 witness=Сторож")
    case.do("revise_clue Гараж 1 drop")
    assert case.tags("Сторож") == ["пока не в сцене", "ничто не приводит", "1 показание"]


def test_an_approach_and_a_briefing_with_a_colon_are_typed_as_plain_words(case):
    case.do("правка улики Хорёк 1 запугиванием", "инструктаж Задача: найти прибор")
    assert (case.tags("Хорёк", "адрес")[0], case.scene.briefing) == ("запугивание", "Задача: найти прибор")


def test_a_clue_that_is_handed_over_pays_a_debt(case):
    case.do("Ким: investigate Гараж electronics", dice=ONE_SUCCESS)
    case.do("revise_clue Гараж 3 skill=electronics hand_over")
    assert ([x.text for x in case.scene.board], case.scene.owed) == (["кровь"], ())
    assert "ещё не знает" in case.refusal("revise_clue Склад 1 hand_over").say(Language.RU)


@pytest.mark.parametrize(
    ("meanwhile", "left"),
    [("revise_clue Гараж 1 drop", ["кровь"]), ("revise_clue Гараж 2 position=3", ["окурок", "кровь"])],
)
def test_a_stale_button_deletes_the_clue_that_it_was_drawn_for(case, meanwhile, left):
    button = case.button(Purpose.DELETE, "Гараж", "билет")
    case.do(meanwhile)
    case.press(button)
    assert case.texts("Гараж") == left


@pytest.mark.parametrize(
    "meanwhile",
    [
        "revise_clue Гараж 2 drop",
        "revise_clue Гараж 2 misleading=no",
        "revise_lead Гараж name=Гаражи",
        "revise_clue Гараж 2 hand_over",
    ],
)
def test_a_stale_button_is_refused_if_its_clue_has_changed(case, meanwhile):
    button = case.button(Purpose.DELETE, "Гараж", "билет")
    case.do(meanwhile)
    with pytest.raises(BrosokError):
        case.press(button)


@pytest.mark.parametrize(
    ("title", "meanwhile", "mine"),
    [
        ("Гараж", "правка зацепки Гараж сложность=30", {"name": "Бокс"}),
        ("Сторож", "правка фигуранта Сторож настрой=страх", {"called": "Вахтёр"}),
        ("Хорёк", "правка фигуранта Хорёк настрой=страх", {"attitude": "friendly"}),
        ("Вводная", "инструктаж Пропал прибор.", {"text": "Редакция газеты сгорела.\n\nКто: неизвестно."}),
    ],
)
def test_a_stale_form_asks_before_it_replaces_another_edit(case, title, meanwhile, mine):
    button = case.button(Purpose.CHANGE, title)
    order = Order.of(button.verb, **{**button.given, **button.asks, **mine})
    case.campaign.run(order)
    meant = case.campaign.world
    case.do("отмена", meanwhile)
    with pytest.raises(BrosokError, match="changed since") as refused:
        case.campaign.run(order)
    case.do(refused.value.whole_answers[0].text)
    assert case.campaign.world == meant


def test_a_briefing_may_begin_with_the_name_of_an_option(case):
    case.do("инструктаж Редакция 2 недели молчит.")
    assert case.scene.briefing == "Редакция 2 недели молчит."


def test_the_log_leaves_out_what_only_a_button_says(case):
    case.press(case.button(Purpose.DELETE, "Гараж", "билет"))
    assert case.campaign.log(GAME_MASTER)[-1].command == "revise clue source=Гараж number=2 drop"


def test_two_presses_delete_one_of_two_twins(case):
    case.do("clue source=Склад прибор")
    button = case.button(Purpose.DELETE, "Склад", "прибор")
    case.press(button)
    with pytest.raises(BrosokError):
        case.press(button)
    assert case.texts("Склад") == ["прибор"]


def test_leads_that_only_open_each_other_are_out_of_reach(case):
    case.do("lead Порт hidden")
    assert "ничто не открывает" in case.tags("Порт")
    case.do("clue source=Порт карта opens=Баржа", "clue source=Баржа накладная opens=Порт")
    assert "отряду не добраться" in case.tags("Порт")
    case.do("testimony Сторож гудок opens=Баржа")
    assert case.tags("Порт") == ["скрытая", "1 улика"]
    assert [x.leads_to for x in case.item("Баржа").links] == ["lead:порт", "person:сторож"]


def test_what_is_revised_while_the_party_is_split_holds_in_every_place(case):
    case.do("place Громов to=Город")
    case.do("revise_clue Гараж 1 drop", "revise_clue Гараж 1 text=проездной", "revise_lead Гараж name=Бокс")
    case.do("lead Вокзал", "revise_lead Склад drop", "testimony Сторож гудок")
    assert "проездной" in case.do("Громов: investigate Бокс", dice=ONE_SUCCESS)
    assert case.tags("Бокс", "проездной")[0] == "найдена в месте «Город»"
    assert "Вокзал" in case.refusal("Громов: investigate Вокзал").say(Language.RU)
    case.do("revise_clue Бокс 1 text=талон", "place Громов to=Основное")
    assert {name: lead.hidden for name, lead in case.scene.leads.items()} == {"Бокс": False, "Вокзал": False}
    assert [(x.text, x.found) for x in case.scene.leads["Бокс"].clues] == [("талон", True), ("кровь", False)]
    assert [x.text for x in case.scene.board] == ["талон"]
    assert [[x.text for x in each.clues] for each in case.scene.witnesses] == [["фургон", "гудок"]]


def test_an_amendment_plays_later_revisions_again_in_every_place(case):
    case.do("place Громов to=Город")
    case.do("Громов: investigate Гараж", dice=[40, 100])
    case.do(
        "clue Гараж ключ", "revise_clue Гараж 1 text=сигара", "Громов: amend difficulty=90", "visit Город"
    )
    assert [(x.text, x.found) for x in case.scene.leads["Гараж"].clues][::3] == [
        ("сигара", False),
        ("ключ", False),
    ]
    case.do("place Громов to=Основное", "visit Основное")
    assert case.texts("Гараж") == ["сигара", "билет", "кровь", "ключ"]
    assert (case.scene.board, [x.name for x in case.scene.witnesses]) == ((), ["Сторож"])


@pytest.mark.parametrize(("side", "knows"), [("foes", ["фургон"]), ("party", [])])
def test_a_newcomer_with_a_witnesss_name_is_that_witness_unless_one_of_the_party(case, side, knows):
    case.do(f"add Сторож side={side}")
    case.do("Ким: investigate Гараж", dice=ONE_SUCCESS)
    assert [each.text for each in case.campaign.world["Сторож"].clues] == knows
    assert ("Сторож 2" in case.campaign.world) == (side == "party")


def test_a_witness_comes_to_one_group_only(case):
    case.do("place Громов to=Город")
    case.do("Громов: investigate Гараж", dice=ONE_SUCCESS)
    assert "в другом месте" in case.do("Ким: investigate Гараж", dice=ONE_SUCCESS)
    assert "Сторож" not in case.campaign.world
    assert (case.tags("Сторож")[0], case.item("Сторож").buttons) == ("правится в месте «Город»", [])


@pytest.mark.parametrize(
    "line",
    [
        "revise_lead Склад name=Порт position=1",
        "revise_lead Склад drop",
        "revise_clue Гараж 3 position=1",
        "revise_person Сторож drop",
        "person Дворник enter",
        "revise_briefing Пропал прибор.",
    ],
)
def test_undo_takes_a_revision_back_in_every_place(case, line):
    case.do("place Громов to=Город")
    before = case.campaign.all_places.state
    case.do(line)
    assert case.campaign.all_places.state != before
    case.do("undo")
    assert case.campaign.all_places.state == before


def test_a_revision_stores_only_what_changed_among_200_leads(world_of):
    leads = "\n".join(
        f"  Дом {n}: {{clues: [след {n}, ключ {n}, {{text: план, opens: Дом 7}}]}}" for n in range(200)
    )
    with Campaign.in_memory(world_of(f"leads:\n{leads}")) as campaign:
        for line in (
            'revise_lead "Дом 100" name=Барак',
            'revise_lead "Дом 199" position=1',
            'revise_clue "Дом 50" 2 text=замок position=1',
            'revise_lead "Дом 3" drop',
        ):
            campaign.do(line)
            with campaign.transaction(GAME_MASTER) as tx:
                assert len(tx.journal.body_of(tx.journal.last()).encode()) < 2500, line
