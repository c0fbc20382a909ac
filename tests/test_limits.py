"""Oversized and hostile files are refused by a process with little memory and little processor time."""

import io
import json
import re
import subprocess
import sys
import zipfile
import zlib
from importlib import import_module
from pathlib import Path

import openpyxl
import pytest

from brosok import Campaign, Pack
from brosok.files import empty_world, find_system
from brosok.files.catalogues import MOST_ENTRIES

PAGE = Path(__file__).parents[1] / "docs" / "limits.md"
CAPPED = """
import contextlib, io, json, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (400 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
from brosok.cli import main
answers = []
for words in json.load(sys.stdin):
    with contextlib.redirect_stderr(io.StringIO()) as said:
        answers.append([main(words), said.getvalue()])
print(json.dumps(answers))
"""
SHEET = "xl/worksheets/sheet1.xml"


def workbook(rows="", after="", before="", sheets=1):
    book, plain, out = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for _ in range(sheets - 1):
        book.create_sheet()
    book.save(plain)
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    sheet = f'{before}<worksheet xmlns="{space}"><sheetData>{rows}</sheetData>{after}</worksheet>'
    with zipfile.ZipFile(plain) as parts, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in parts.namelist():
            archive.writestr(name, sheet if name == SHEET else parts.read(name))
    return out.getvalue()


def zip_bomb(stated_size=None):
    """500 MB of spaces: one deflated megabyte, which needs nothing before it, many times over."""
    packer = zlib.compressobj(wbits=-15)
    block = packer.compress(b" " * 1_000_000) + packer.flush(zlib.Z_FULL_FLUSH)
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr(SHEET, block * 500 + packer.flush())
        part = archive.getinfo(SHEET)
        part.compress_type, part.file_size = zipfile.ZIP_DEFLATED, stated_size or 500_000_000
    return out.getvalue()


def hostile_files():
    """Each file by its name, with what its refusal must say."""
    aliases = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25))
    tower = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(2000))
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    laughs = f'<!DOCTYPE w [<!ENTITY e0 "ha">{entities}]>'
    weapons = "".join(f"w{n},1\n" for n in range(MOST_ENTRIES + 1))
    return {
        "large.yaml": ("#" * 3_000_000, "larger than 2 MB"),
        "brackets.yaml": ("[" * 1_000_000, "nesting"),
        "dashes.yaml": ("- " * 500_000, "nesting"),
        "aliases.yaml": (aliases, "aliases"),
        "tower.yaml": (tower, "nesting"),
        "circle.yaml": ("a: &a [*a]", "nesting"),
        "repeated-text.yaml": (f"a: &a {'x' * 900_000}\nb: [{'*a,' * 100_000}]", "aliases"),
        "values.yaml": ("[" + "a," * 900_000 + "]", "values"),
        "commas.yaml": ("weapons: {w: {damage: 1, also: '" + "a," * 900_000 + "'}}", "values"),
        "documents.yaml": ("---\n" * 400_000, "parts"),
        "name.yaml": (f"gear: [{'я' * 500_000}]", "60 characters"),
        "entries.csv": ("name,damage\n" + weapons, "2000 entries"),
        "cells.csv": ("name,damage\n" + "a,1\n" * 400_000, "too large"),
        "columns.csv": ("a," * 900_000, "too large"),
        "cell.csv": ("name,damage\naxe," + "1" * 100_000, "2000 characters"),
        "bomb.xlsx": (zip_bomb(), "Unpacked"),
        "lying-bomb.xlsx": (zip_bomb(stated_size=1000), "does not open"),
        "entities.xlsx": (workbook("<row><c t='str'><v>&e9;</v></c></row>", before=laughs), "does not open"),
        "far-row.xlsx": (workbook("<row r='999999999'><c><v>1</v></c></row>"), "too large"),
        "wide.xlsx": (workbook("<row><c r='XFD1'/></row>" * 50_000), "too large"),
        "long-row.xlsx": (workbook("<row>" + "<c/>" * 1_200_000 + "</row>"), "too large"),
        "merged.xlsx": (
            workbook(after="<mergeCells>" + '<mergeCell ref="A1:XFD1048576"/>' * 9 + "</mergeCells>"),
            "too large",
        ),
        "sheets.xlsx": (workbook(sheets=51), "50 sheets"),
    }


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")
def test_hostile_files_are_refused_under_a_cap_on_memory(tmp_path):
    cases = []

    def case(words, name, content, told):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        cases.append(([*words, name], told))

    for name, (content, told) in hostile_files().items():
        case(["catalogue", "ruins", "--pack"], name, content, told)
    crowd = "system: ruins\ncast:\n" + "".join(f"  n{n}:\n" for n in range(50_000))
    case(["play"], "crowd.yaml", crowd, "200 characters")
    case(["play"], "steps.yaml", "system: ruins\nsteps: [" + "next," * 10_001 + "]", "10000 steps")
    case(["play"], "packs.yaml", "system: ruins\npacks: [" + "a," * 21 + "]", "20 packs")
    case(["sheet", "check", "silence"], "application.txt", "Имя: " * 400_000, "larger than 2 MB")
    case(["verify"], "deep.json", "[" * 1_000_000, "export")

    commands = json.dumps([words for words, _ in cases])
    done = subprocess.run(
        [sys.executable, "-c", CAPPED], input=commands, cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-2000:]
    answers = zip(cases, json.loads(done.stdout), strict=True)
    assert [
        (words, said[:200]) for (words, told), (status, said) in answers if status != 2 or told not in said
    ] == []


def test_a_catalogue_of_the_largest_size_is_taken():
    rows = "".join(f"Клинок {n};1к8;сила;{n % 5}\n" for n in range(MOST_ENTRIES))
    pack = Pack(f"Название;Урон;Характеристика;Бонус\n{rows}".encode(), "list.csv")
    with Campaign.in_memory(empty_world(find_system("ruins"))) as campaign:
        assert campaign.do(pack.command(campaign.world)).result["added"] == MOST_ENTRIES


def test_the_page_of_limits_gives_the_constants():
    rows = re.findall(
        r"^\|[^|]+\| ([\d,]+)( [KM]i?B)? \| `([\w.]+)\.([A-Z_]+)` \|$", PAGE.read_text("utf-8"), re.MULTILINE
    )
    assert len(rows) == PAGE.read_text("utf-8").count("` |\n") > 0
    units = {"": 1, " MB": 10**6, " KiB": 2**10, " MiB": 2**20}
    stated = {
        (module, name): int(number.replace(",", "")) * units[unit] for number, unit, module, name in rows
    }
    assert stated == {
        (module, name): getattr(import_module(f"brosok.{module}"), name) for module, name in stated
    }


def test_the_russian_page_has_the_same_figures():
    def figures(page):
        cells = re.findall(r"^\|[^|]+\| (\d[\d, ]*)", page.read_text("utf-8"), re.MULTILINE)
        return [re.sub(r"\D", "", each) for each in cells]

    assert figures(PAGE.with_suffix(".ru.md")) == figures(PAGE) != []
