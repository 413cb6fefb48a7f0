"""The fault harness on two servers. For a long run: python -m tests.hosting.test_faults KILLS"""

import sys
from itertools import cycle

from tests.faults.harness import soak
from tests.support.postgres import Postgres


def soak_two_servers(postgres, **options):
    """Between kills the database is restarted: by turns after a crash, and after a clean stop."""
    ways_down = cycle([postgres.crash, postgres.stop])

    def restart_database(fleet):
        next(ways_down)()
        postgres.start()

    return soak(postgres.new_database(), servers=2, disrupt=restart_database, **options)


def test_nothing_acknowledged_is_lost_when_servers_and_the_database_go_down(postgres):
    report = soak_two_servers(postgres, kills=2, rooms=3, seed=4)
    assert report.faults == []
    assert report.counts["kills"] == report.counts["other disruptions"] == 2
    assert report.counts["records replayed"] == report.counts["games finished"] >= 3
    assert report.counts["moves stored: by bot"] > 0


if __name__ == "__main__":
    with Postgres(durable=True) as cluster:
        outcome = soak_two_servers(cluster, kills=int(sys.argv[1]), rooms=24)
    print(outcome)
    sys.exit(bool(outcome.faults))
