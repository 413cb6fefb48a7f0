from contextlib import closing

from tests.faults.harness import soak_a_tab
from tests.support.network.host_tab import HostTab


def test_nothing_acknowledged_is_lost_when_the_hosts_tab_is_killed(internet, places, app):
    with closing(HostTab(places("home"), app)) as tab:
        report = soak_a_tab(tab, kills=3, rooms=3, seed=1, between_kills=(20, 50))
    assert report.faults == []
    assert report.counts["kills"] == 3
    assert report.counts["records replayed"] == report.counts["games finished"] >= 4
    for done in ("connections dropped", "frames repeated", "moves stored: by bot", "draws stored"):
        assert report.counts[done] > 0
