"""The page's words: every language has every message, and the scripts use just those."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

from ninetynine import preset_names
from ninetynine.bots import LEVELS
from ninetynine.bots.advice import REASON_CODES
from ninetynine.protocol.classes import PupilRow
from ninetynine.protocol.sheet import CONTROLS
from ninetynine.records.format import Damage
from ninetynine.refusals import Code
from ninetynine.rules.doubts import Doubt
from ninetynine.rules.effect import TURN_WORDS
from ninetynine.rules.errors import Fault
from ninetynine.rules.rulings import Ruling
from ninetynine.rules.titles import TITLES
from ninetynine.sums.sum import SKILLS

PAGE = Path(__file__).parents[2] / "page"
CATALOGUES = {
    language: {
        key: message
        for path in sorted((PAGE / "ui" / "messages").rglob(f"{language}.json"))
        for key, message in json.loads(path.read_text("utf-8")).items()
    }
    for language in ("en", "es", "zh-Hant")
}
ENGLISH = CATALOGUES["en"]
SCRIPTS = "\n".join(
    path.read_text("utf-8") for path in PAGE.rglob("*.ts*") if ".test." not in path.name
)
FAMILIES = {key.partition(".")[0] for key in ENGLISH}
NAMED = {
    key for key in re.findall(r'"([a-z_]+\.[\w.]+)"', SCRIPTS) if key.partition(".")[0] in FAMILIES
}
# Only a program meets these; they get the server's English.
UNWORDED = {
    "bad_frame", "bad_origin", "bad_method", "no_hello", "not_found", "stale",
}  # fmt: skip


def blanks(catalogue):
    return {key: set(re.findall(r"\{(\w+)\}", message)) for key, message in catalogue.items()}


@pytest.mark.parametrize("language", ["es", "zh-Hant"])
def test_a_translation_has_the_same_keys_and_blanks(language):
    wanted = blanks(ENGLISH)
    if language == "zh-Hant":  # It has one form for every number.
        wanted = {key: names for key, names in wanted.items() if not key.endswith(".one")}
    assert blanks(CATALOGUES[language]) == wanted
    assert all(CATALOGUES[language].values())


def test_every_key_that_a_script_names_exists():
    assert len(NAMED) > 200
    assert NAMED - set(ENGLISH) == set()


def test_everything_that_the_server_can_name_has_words():
    wanted = [
        *(f"{family}.{name}" for name in preset_names() for family in ("preset", "about")),
        *(f"error.bad_rules.{fault}" for fault in get_args(Fault)),
        *(f"error.bad_record.{damage}" for damage in get_args(Damage)),
        *(f"doubt.{code}" for code in get_args(Doubt.__annotations__["code"])),
        *(f"aim.{skill}" for skill in SKILLS),
        *(f"ruling.{ruling}" for ruling in get_args(Ruling)),
        *(f"state.{state}" for state in get_args(PupilRow.__annotations__["state"])),
        *(f"level.{level}" for level in LEVELS),
        *(f"reason.{code}" for code in REASON_CODES),
        *(f"{family}.{word}" for word in TURN_WORDS for family in ("effect", "face")),
        *(
            f"setting.{each.key}"
            for each in CONTROLS
            if each.kind == "number" and each.key != "goal"
        ),
        *(f"setting.{each.key}.{word}" for each in CONTROLS for word in each.words),
        *(f"{'setting' if each.kind == 'switch' else 'label'}.{each.key}" for each in CONTROLS),
    ]
    assert [key for key in wanted if key not in ENGLISH] == []
    worded = {key.split(".")[1] for key in ENGLISH if key.startswith("error.")}
    assert set(get_args(Code)) - worded == UNWORDED


def test_no_message_is_left_unused():
    built = tuple(re.findall(r"`([a-z]+\.[\w.]*)\$\{", SCRIPTS))
    keys = {re.sub(r"\.(one|0|1)$", "", key) for key in ENGLISH} - {"comma", "both"}
    assert [key for key in keys - NAMED if not f"{key}.".startswith(built)] == []


def test_a_rule_file_knows_each_preset_by_the_titles_that_the_page_gives_it():
    titles = {name: {words[f"preset.{name}"] for words in CATALOGUES.values()} for name in TITLES}
    assert titles == {name: set(known) for name, known in TITLES.items()}
