"""A family's games, in a real browser."""

from pathlib import Path

from playwright.sync_api import expect

SCORES_FILE = Path(__file__).parents[1] / "fixtures" / "scores-1.txt"


def start_scoring(you, *names, rules="One life"):
    you.open("#score")
    for name in names:
        you.fill("A player’s name", name)
        you.tap("Add")
    you.choose_rules(rules)
    you.tap("Start scoring")
    you.sees("Who got stuck?")
    return you


def bring_in(you, path=SCORES_FILE):
    you.open("#scores").page.locator(".family, .file-button").first.wait_for()
    if you.page.locator(".family").count():
        you.tap("Another phone’s games")
    you.page.get_by_label("Bring in a file").set_input_files(path)
    you.sees("New games")


def has_scores(you, *rows):
    """Each row is a name, its wins and its games, with no spaces."""
    expect(you.page.locator(".family tbody tr")).to_have_text(list(rows))
