"""Which tests wait for `scripts/test --all`. They are marked `slow` here, and nowhere else.

Each entry is the start of a test's id, without the `tests/`.
"""

import pytest

COLLECTED = pytest.StashKey()
"""The names of all tests, before any is deselected."""

IN_A_BROWSER = ("browser/", "device/")
JOURNEYS = (
    "browser/test_keyboard.py::test_a_whole_game_from_joining_to_the_rematch",
    "browser/test_house_rules.py::test_the_host_edits_rules_from_the_lobby",
    "browser/test_whole_games.py::test_a_tv_hosts_a_game",
    "browser/test_whole_games.py::test_pass_and_play_covers_each_hand",
    "browser/test_whole_games.py::test_the_scorekeeper_keeps_a_game_of_real_cards[server]",
    "browser/test_joining_and_hosting.py::test_a_seat_is_handed_to_a_borrowed_phone",
    "browser/test_bad_networks.py::test_a_move_sent_as_the_connection_drops[up",
    "browser/test_house_rules.py::test_the_language_follows_the_browser_and_can_be_switched[server-es",
    "browser/test_messages.py::test_the_tutorial_carries_on",
    "browser/test_sums.py::test_wrong_gets_help_and_a_second_try",
    "browser/test_classroom.py::test_a_lesson_from_naming_the_class",
    "browser/test_teaching_aids.py::test_homework_on_a_server",
    "browser/test_family.py::test_games_add_up",
    "browser/test_parties.py::test_a_phone_follows_the_evening",
    "browser/test_solo.py::test_a_game_outlasts_its_room",
    "browser/test_solo.py::test_only_the_days_first_try_counts",
    "browser/test_solo.py::test_beating_a_rival",
    "device/test_offline.py::test_a_game_with_a_hint_a_killed_tab",
)
"""The browser tests that are not slow: one for each feature."""

NEEDING_MORE = {"postgres_cluster", "start_nginx", "visit_other", "chromium_rooms"}
"""Fixtures for programs that only `--all` installs, or for a browser outside a journey."""
PARAMETERS_NEEDING_MORE = ("postgres", "indexeddb")

SLOW = (
    # Whole installations, proxies, and the makers of what is shipped.
    "test_installing.py",
    "test_environment.py::test_the_environment_finds_the_source",
    "hosting/test_on_the_internet.py",
    "hosting/test_containers.py",
    "training/",
    # Browsers on networks of their own, with a relay and a TURN server.
    "peers/",
    # Real processes that are killed, starved or left with nowhere to write.
    "faults/test_harness.py::test_nothing_acknowledged_is_lost",
    "faults/test_harness.py::test_the_harness_notices",
    "cli/test_serve.py::test_stopping_in_the_thick_of_things",
    "cli/test_streams.py",
    "host/test_failing_store.py::test_a_move_is_refused_until_the_store_recovers",
    "web/test_memory_cap.py",
    # Wide searches, of things that quick tests try by example.
    "web/test_malformed.py::test_what_is_sent_to_a_gathering",
    "web/test_malformed.py::test_frames_from_the_host",
    "web/test_malformed.py::test_bodies",
    "web/test_playing.py::test_people_and_a_bot_play_each_preset",
    "bots/test_levels.py::test_each_level_beats_the_one_below[hard",
)


def name_of(test):
    return test.nodeid.removeprefix("tests/")


def is_slow(test):
    name = name_of(test)
    parameters = test.callspec.params.values() if hasattr(test, "callspec") else ()
    return (
        name.startswith(SLOW)
        or (name.startswith(IN_A_BROWSER) and not name.startswith(JOURNEYS))
        or not NEEDING_MORE.isdisjoint(test.fixturenames)
        or any(each in PARAMETERS_NEEDING_MORE for each in parameters if isinstance(each, str))
    )
