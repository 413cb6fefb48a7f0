from tests.selection import COLLECTED, JOURNEYS, SLOW


def test_every_entry_names_a_test(pytestconfig):
    """A journey that was renamed would otherwise leave the quick run unnoticed."""
    names = pytestconfig.stash[COLLECTED]
    files = {name.partition("::")[0] for name in names}
    for entry in JOURNEYS + SLOW:
        path = entry.partition("::")[0]
        assert (pytestconfig.rootpath / "tests" / path).exists(), entry
        assert path not in files or any(name.startswith(entry) for name in names), entry
