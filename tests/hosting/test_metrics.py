def samples(server):
    lines = server.http.get("metrics").text.splitlines()
    pairs = [line.split(" ") for line in lines if not line.startswith("#")]
    return {name.removeprefix("ninetynine_"): float(value) for name, value in pairs}


def test_metrics_are_off_unless_asked_for(server):
    assert server.http.get("metrics").json()["code"] == "not_found"


def test_metrics_count_what_happened(start_server):
    server = start_server(metrics=True)
    ada = server.host("Ada")
    ben = server.join(ada.code, "Ben")
    ada.do("start")
    assert ben.refused("move", seq=3, move="fold") == "not_your_turn"
    server.http.get("api/rooms/ZZZZ")
    server.connect("ZZZZ")
    found = samples(server)
    assert {name: value for name, value in found.items() if "seconds" not in name} == {
        "rooms_stored": 1,
        "rooms_in_memory": 1,
        "sockets": 2,
        "changes_total": 2,
        'refusals_total{code="not_your_turn"}': 1,
        'refusals_total{code="unknown_room"}': 2,
    }
    buckets = [value for name, value in found.items() if "bucket" in name]
    assert buckets == sorted(buckets)
    assert found['command_seconds_bucket{le="+Inf"}'] == found["command_seconds_count"] == 2
    assert found["process_cpu_seconds_total"] > 0
