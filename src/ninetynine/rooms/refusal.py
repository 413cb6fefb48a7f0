"""Every way that the server says no. docs/protocol.md lists these codes."""

# code: (HTTP status, English message). The page words the codes itself.
REFUSALS = {
    "bad_request": (400, "That request could not be read."),
    "bad_frame": (400, "That frame could not be read."),
    "bad_name": (400, "That name cannot be used."),
    "bad_rules": (400, "Those rules cannot be used."),
    "bad_record": (400, "That record cannot be replayed."),
    "illegal_move": (400, "That move is not legal."),
    "no_hello": (400, 'The first frame must be {"type": "hello"}, sent promptly.'),
    "bad_token": (403, "That token does not hold a seat in this room."),
    "bad_pin": (403, "That number is wrong or has run out. Ask the host for a new one."),
    "bad_origin": (403, "This request came from another site's page."),
    "not_host": (403, "Only the host can do that."),
    "not_seated": (403, "Only someone at the table can do that."),
    "room_locked": (403, "The host has locked this room."),
    "hints_off": (403, "This table plays without hints."),
    "removed": (403, "This device no longer holds a seat in this room."),
    "not_found": (404, "There is nothing at this address."),
    "unknown_room": (404, "No room has that code. Check it with the host."),
    "unknown_member": (404, "That person is not in this room."),
    "no_record": (404, "This room has no such finished game."),
    "bad_method": (405, "This address does not take that method."),
    "stale": (409, "Another move has been made since then."),
    "not_your_turn": (409, "It is not your turn."),
    "wrong_phase": (409, "That cannot be done at this point in the game."),
    "paused": (409, "The game is paused."),
    "name_taken": (409, "Someone here already has that name. Choose another."),
    "room_full": (409, "This table is full. You can still watch."),
    "too_few_players": (409, "A game needs two players. Add a bot or wait for a friend."),
    "too_many_onlookers": (409, "Too many people are watching this table."),
    "replaced": (409, "This seat has been opened in too many newer tabs."),
    "room_expired": (410, "This room has expired. Host a new table."),
    "room_damaged": (410, "This room's saved data is damaged. Host a new table."),
    "too_large": (413, "That is too large."),
    "too_fast": (429, "Too many tries too quickly. Wait a moment."),
    "too_many_rooms": (429, "No more rooms can be opened just now. Try again later."),
    "busy": (429, "The server is busy with other work like this. Try again in a moment."),
    "store_failed": (503, "The server could not use its storage, so nothing changed. Try again."),
}


class Refusal(Exception):
    """Nothing has changed, and only the sender is told."""

    def __init__(self, code: str, message: str | None = None, **details: object) -> None:
        self.status, usual = REFUSALS[code]
        self.code = code
        self.body = {"code": code, "message": message or usual, **details}
        super().__init__(message or usual)
