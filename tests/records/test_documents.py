import pytest

from brosok.records.documents import read_documents

TEXT = "cast:\n  Шило:\n    hp: 5\n    gear: {rope: 2}\n    note: «№ 5…» м²\n"
TYPED = {
    "tabs": TEXT.replace("  ", "\t"),
    "no-break spaces": TEXT.replace(" ", "\xa0"),
    "invisible characters": "\ufeff" + TEXT.replace("hp", "\u200bh\xadp\u2060"),
    "a chat's fence": f"```yaml\n{TEXT}```\n",
    "a forum's fence": f"[code]\n{TEXT}[/code]",
    "no space after a colon": TEXT.replace("hp: ", "hp:").replace("rope: ", "rope:"),
}


@pytest.mark.parametrize("way", TYPED)
def test_yaml_as_people_type_it_keeps_its_words(way):
    sheet = {"hp": "5", "gear": {"rope": "2"}, "note": "«№ 5…» м²"}
    assert read_documents(TYPED[way], "file") == [{"cast": {"Шило": sheet}}]


def test_a_tab_is_white_space_wherever_it_stands():
    assert read_documents('cast:\n\thp:\t5\n\tnote: "a\tb"\n', "file") == [
        {"cast": {"hp": "5", "note": "a    b"}}
    ]
