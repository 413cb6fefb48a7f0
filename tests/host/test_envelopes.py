"""What a guest wraps a request or a frame in may be nonsense too."""

import json
import logging
from contextlib import closing

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.calls import as_text
from tests.support.transports import OnADevice
from tests.web.nonsense import TEXTS, VALUES, spoiled
from tests.web.test_malformed import check_refusal

DEEP = "[" * 5000 + "]" * 5000
TOO_MUCH = [
    f'{{"id":1,"type":"ask","request":{DEEP}}}',
    json.dumps({"id": 1, "type": "say", "frame": DEEP}),
    json.dumps({"id": 1, "type": "say", "frame": "x" * 40_000}),
    json.dumps({"id": 10**400, "type": "ask", "request": {"request": "presets"}}),
    "x" * 80_000,
]


def envelopes(code):
    good = [
        {"id": 2, "type": "ask", "request": {"request": "knock", "code": code}, "shared": False},
        {"id": 1, "type": "connect", "code": code, "token": None, "screen": "s"},
        {"id": 3, "type": "follow", "code": code, "token": "t"},
        {"id": 1, "type": "say", "frame": '{"type":"ping"}'},
        {"id": 1, "type": "drop"},
        {"id": 4, "type": "check_room", "room": {}},
    ]
    nearly = st.one_of([spoiled(each).map(as_text) for each in good])
    return st.one_of(nearly, nearly, TEXTS, VALUES.map(json.dumps), st.sampled_from(TOO_MUCH))


def test_no_envelope_upsets_the_host_or_reaches_another_guest(caplog):
    with closing(OnADevice()) as device:
        device.worker.host.throttle.enabled = False
        code = device.ask("new_room", name="Ada")["code"]
        friend = device.guest(code, "Ben")
        ben = friend.open("connect", code, friend.ask("new_seat", code=code, name="Ben")["token"])
        before, replies = dict(ben.sync()), []

        @settings(max_examples=100)
        @given(st.lists(envelopes(code), min_size=1, max_size=4))
        def any_envelopes(texts):
            eve = device.guest(code, "Eve")
            eve.listen(replies.append)
            eve.begin(type="connect", code=code, token=None)
            for text in texts:
                eve.send(text)  # What this raises would restart a browser's worker.
            assert ben.sync() == before
            device.call(device.worker.forget, "Eve")

        any_envelopes()
    refusals = [reply["refusal"] for reply in map(json.loads, replies) if "refusal" in reply]
    for refusal in refusals:
        check_refusal(refusal)
    assert {"bad_request", "too_large", "unknown_room"} <= {each["code"] for each in refusals}
    assert [each.message for each in caplog.records if each.levelno >= logging.ERROR] == []
