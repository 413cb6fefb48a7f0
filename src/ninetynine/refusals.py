"""The errors that a host sends to a client. docs/programmers/protocol.md lists these codes."""

from typing import Any, Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

Code: TypeAlias = Literal[
    "bad_request", "bad_frame", "bad_name", "bad_rules", "bad_record", "illegal_move", "no_hello",
    "bad_token", "bad_pin", "bad_origin", "not_host", "not_seated", "room_locked", "hints_off",
    "removed", "not_found", "unknown_room", "unknown_member", "no_record", "bad_method", "stale",
    "not_your_turn", "wrong_phase", "paused", "name_taken", "room_full", "too_few_players",
    "too_many_onlookers", "replaced", "room_expired", "room_damaged", "too_large", "too_fast",
    "too_many_rooms", "busy", "store_failed", "wrong_kind", "nobody_here",
]  # fmt: skip

# For programs and the terminal. The page words the codes itself.
MESSAGES: dict[Code, str] = {
    "bad_request": "That request could not be read.",
    "bad_frame": "That frame could not be read.",
    "bad_name": "That name cannot be used.",
    "bad_rules": "Those rules cannot be used.",
    "bad_record": "That record cannot be replayed.",
    "illegal_move": "That move is not legal.",
    "no_hello": 'The first frame must be {"type": "hello"}, sent promptly.',
    "bad_token": "That token does not hold a seat in this room.",
    "bad_pin": "That number is wrong or has run out. Ask the host for a new one.",
    "bad_origin": "This request came from another site's page.",
    "not_host": "Only the host can do that.",
    "not_seated": "Only someone at the table can do that.",
    "room_locked": "The host has locked this room.",
    "nobody_here": "Nobody has been here for an hour. It opens again when a player comes back.",
    "hints_off": "This table plays without hints.",
    "removed": "This device no longer holds a seat in this room.",
    "not_found": "There is nothing at this address.",
    "unknown_room": "No room has that code. Check it with the host.",
    "unknown_member": "That person is not in this room.",
    "no_record": "This room has no such finished game.",
    "bad_method": "This address does not take that method.",
    "wrong_kind": "That code is a class's or a party's, not a table's. Open it in a browser.",
    "stale": "Another move has been made since then.",
    "not_your_turn": "It is not your turn.",
    "wrong_phase": "That cannot be done at this point in the game.",
    "paused": "The game is paused.",
    "name_taken": "Someone here already has that name. Choose another.",
    "room_full": "This table is full. You can still watch.",
    "too_few_players": "A game needs two players. Add a bot or wait for a friend.",
    "too_many_onlookers": "Too many people are watching this table.",
    "replaced": "This seat has been opened in too many newer tabs.",
    "room_expired": "This room has expired. Host a new table.",
    "room_damaged": "This room's saved data is damaged. Host a new table.",
    "too_large": "That is too large.",
    "too_fast": "Too many tries too quickly. Wait a moment.",
    "too_many_rooms": "No more rooms can be opened just now. Try again later.",
    "busy": "The server is busy with other work like this. Try again in a moment.",
    "store_failed": "The server could not use its storage, so nothing changed. Try again.",
}


class Refused(Struct):
    """What the sender is told. The rest of its fields let the page say it in any language."""

    code: Code
    message: str
    reason: str | UnsetType | None = UNSET
    name: str | UnsetType = UNSET
    least: int | UnsetType = UNSET
    most: int | UnsetType = UNSET
    line: int | UnsetType | None = UNSET
    move: int | UnsetType | None = UNSET
    typed: str | UnsetType = UNSET
    meant: str | UnsetType | None = UNSET
    mended: str | UnsetType | None = UNSET
    words: str | UnsetType = UNSET


class Refusal(Exception):
    """Nothing has changed, and only the sender is told."""

    def __init__(self, code: Code, message: str | None = None, **details: Any) -> None:
        self.code = code
        self.body = Refused(code, message or MESSAGES[code], **details)
        super().__init__(self.body.message)

    def __reduce__(self) -> tuple[Any, ...]:
        """So that one raised in another process arrives whole."""
        return Refusal, (self.code,), {"body": self.body, "args": self.args}


def too_slow() -> Refusal:
    return Refusal("too_large", "That takes too long to work out.", reason="slow")
