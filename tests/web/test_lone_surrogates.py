"""A lone surrogate, which JSON can spell and UTF-8 cannot, in every place that takes text."""

import json

import pytest

from ninetynine import load_rules
from ninetynine.records import Record, RecordError, replay
from ninetynine.rules.stored import resolved_table
from tests.web.test_malformed import BODIES, check, new_code, short_record

HALF = "\ud800"


def with_half(value):
    """Copies of it, each with half a character in one key or one string."""
    match value:
        case str():
            yield from (HALF, value + HALF)
        case list():
            for n, item in enumerate(value[:2]):
                yield from ([*value[:n], each, *value[n + 1 :]] for each in with_half(item))
        case dict():
            yield value | {HALF: 1}
            for key, item in value.items():
                yield from (value | {key: each} for each in with_half(item))


def test_a_record_is_refused_in_words_that_can_be_sent():
    record = short_record()
    record["players"][0]["bot"] = "easy"
    record["rules"] |= {"forfeit": "Sing", "totals": {"reach 7": "lose 1"}}
    for spoiled in with_half(record):
        with pytest.raises(RecordError) as refused:
            list(replay(Record.from_json(json.dumps(spoiled))))
        assert str(refused.value).encode()


@pytest.mark.parametrize("path", BODIES)
def test_no_route_fails(server, path):
    address = path.format(code=new_code(server))
    for body in with_half(BODIES[path]):
        for escaped in (True, False):
            data = json.dumps(body, ensure_ascii=escaped).encode(errors="surrogatepass")
            check(server.http.post(address, content=data))


def test_nor_does_a_rule_file(server):
    for rules in with_half(resolved_table(load_rules({"deck": {"X": 20}, "cards": {"X": "+9"}}))):
        answer = server.http.post("api/page/rule-file", content=json.dumps(rules))
        assert answer.json()["code"] == "bad_rules"
    for data in (b'name = "\\ud800"', b'name = "\xed\xa0\x80"', b"\xff\xfe\x00\xd8=\x001\x00"):
        check(server.http.post("api/page/rule-file", content=data))


def test_the_cause_is_named(server):
    record = short_record()
    record["players"][0]["name"] = HALF
    for path, body in (("api/page/replay", record), ("api/rooms", {"name": HALF})):
        answer = server.http.post(path, content=json.dumps(body))
        assert (answer.status_code, "half of a character" in answer.text) == (400, True)
