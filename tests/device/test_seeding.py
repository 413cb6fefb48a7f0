from tests.device.steps import position


def test_the_worker_of_a_tests_site_deals_the_same_cards_every_time(you, site, visit):
    other = visit(site.url).open()
    other.tap("Play now")
    other.sees("Your turn")
    assert position(other) == position(you)
    assert other.code != you.code
