"""The HTTP status of each refusal."""

from ninetynine.refusals import Code

_CODES: dict[int, tuple[Code, ...]] = {
    400: (
        "bad_request", "bad_frame", "bad_name", "bad_rules", "bad_record", "illegal_move",
        "no_hello",
    ),
    403: (
        "bad_token", "bad_pin", "bad_origin", "not_host", "not_seated", "room_locked", "hints_off",
        "removed", "nobody_here",
    ),
    404: (
        "not_found", "unknown_room", "unknown_member", "no_record",
    ),
    405: (
        "bad_method",
    ),
    409: (
        "stale", "not_your_turn", "wrong_phase", "paused", "name_taken", "room_full",
        "too_few_players", "too_many_onlookers", "replaced", "wrong_kind",
    ),
    410: (
        "room_expired", "room_damaged",
    ),
    413: (
        "too_large",
    ),
    429: (
        "too_fast", "too_many_rooms", "busy",
    ),
    503: (
        "store_failed",
    ),
}  # fmt: skip
STATUSES = {code: status for status, codes in _CODES.items() for code in codes}
