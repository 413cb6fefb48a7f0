"""A register into a class, and its spreadsheet out."""

import re

from playwright.sync_api import expect

from tests.support.children import teach
from tests.support.classes import Teacher

PASTE = "From a spreadsheet or a register"


def test_she_taps_the_column_mends_the_list_and_is_asked_about_a_second_nora(server, visit):
    teacher = Teacher(server)
    her = teach(visit(), teacher)
    her.tap("Paste a list of names")
    her.fill(PASTE, "Sue Abbott\tNora Abbott\nBob Bello\tIdris Bello\nAnn Carr\tZoë Carr")
    her.sees("Tap the column of first names")
    expect(her.role("button", "Add them to the class")).to_have_count(0)
    her.tap(re.compile("^Nora Abbott"))
    names = her.role("textbox", re.compile("^The names to keep"))
    expect(names).to_have_value("Nora\nIdris\nZoë")
    names.fill("Nora\nIdris\nZoë\nTom")
    her.go_to("Close", "Paste a list of names", "Add them to the class")
    her.sees("0 of 4 here")
    nora = teacher.grid()["Nora"]["person"]

    her.tap("Paste a list of names")
    her.fill(PASTE, "Nora Abbott\nNora Dean\nIdris Bello\nZoe Carr\nTom Eze")
    her.sees("Already in the class: Idris, Zoë, and Tom")
    expect(her.role("button", "Add them to the class")).to_be_disabled()
    her.role("group", "Who is Nora A?").get_by_label("The same child as Nora").check()
    her.tap("Add them to the class")
    her.sees("0 of 5 here")
    assert sorted(grid := teacher.grid()) == ["Idris", "Nora A", "Nora D", "Tom", "Zoë"]
    assert grid["Nora A"]["person"] == nora


def test_the_spreadsheet_suits_her_language_and_her_excel(server, visit):
    teacher = Teacher(server)
    teacher.lesson("Mia", "Tom")
    her = visit(locale="es-ES").open(f"{teacher.code}#teach/{teacher.token}")
    her.follow("Informe")
    with her.page.expect_download() as download:
        her.tap("Hoja de cálculo (CSV)")
    assert download.value.path().read_text("utf-8").startswith('\ufeff"Nombre";"Número";')
