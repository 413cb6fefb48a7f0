"""What is asked of a party."""

from ninetynine.modes.party import commands
from ninetynine.modes.party import guests
from ninetynine.modes.party import decisions
from ninetynine.modes.party.model import Party
from ninetynine.modes.party.report import report_of
from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.audience import Follower
from ninetynine.host.gatherings.live import new_table_code
from ninetynine.host.gatherings.party import LiveParty
from ninetynine.host.work import Caller
from ninetynine.protocol import classes
from ninetynine.protocol import parties
from ninetynine.protocol.party_views import door_of
from ninetynine.refusals import Refusal
from ninetynine.people.tokens import hashed
from ninetynine.people.hand_over import new_pin
from ninetynine.people.tokens import new_token
from ninetynine.people.tokens import token_for


async def answer(directory: Directory, live: LiveParty, request: object, caller: Caller) -> object:
    match request:
        case classes.KnockAtGathering():
            await live.attend()
            now = directory.services.clock.now()
            return door_of(live.gathering, live.is_closed_to_strangers, now)
        case classes.JoinGathering():
            return await _join(live, request)
        case classes.FindTable(_, token):
            return await _find_table(live, token)
        case classes.LeaveGathering(_, token):
            await live.change(lambda party, _: _left(party, hashed(token)))
            return classes.Done()
        case parties.RunParty():
            return await _run(directory, live, request, caller)
        case classes.GetReport(_, token):
            await live.refresh()
            live.check_leader(hashed(token))
            return report_of(live.gathering, live.tables.rooms)
    raise Refusal("wrong_kind", "That code is a party's, not a class's.")


async def visit(live: LiveParty, follower: Follower) -> None:
    token_hash = follower.token_hash
    if token_hash in (None, live.gathering.host_hash):
        await live.attend()
    else:
        await live.change(lambda party, now: guests.come_back(party, token_hash or "", now))
    if token_hash is None and (why := live.why_hidden(follower.screen_hash)):
        raise why


async def _join(live: LiveParty, asked: classes.JoinGathering) -> classes.Joined:
    token = token_for(live.gathering.salt, asked.key) if asked.key else new_token()

    def let_in(party: Party, now: float) -> Party:
        if asked.pin is not None:
            return guests.claim_place(party, asked.pin, hashed(token), now)
        is_host = hashed(asked.token) == party.host_hash
        is_known = live.admits(hashed(asked.token)) or live.admits(hashed(token))
        if not is_known and live.is_closed_to_strangers:
            raise Refusal("nobody_here")
        opened = party.but(locked=party.locked and not is_host)
        joined = guests.join(opened, asked.name, hashed(token), asked.look, now)
        guest = joined.holder_of(hashed(token))
        host_guest = guest.id if guest and is_host else party.host_guest
        live.note_visit()
        return joined.but(locked=party.locked, host_guest=host_guest)

    await live.change(let_in)
    if (guest := live.gathering.holder_of(hashed(token))) is None:
        raise Refusal("removed")
    return classes.Joined(guest.id, token)


async def _find_table(live: LiveParty, token: str) -> parties.GuestsWhereabouts:
    await live.change(lambda party, now: guests.come_back(party, hashed(token), now))
    live.note_visit()
    party = live.gathering
    guest = party.holder_of(hashed(token))
    table = party.table_of(guest.id) if guest and party.is_playing else None
    if guest is None or table is None:
        return parties.GuestsWhereabouts(None, None)
    ticket, is_seated = classes.TableTicket(table.code, token), guest.id in table.seats
    return parties.GuestsWhereabouts(*((ticket, None) if is_seated else (None, ticket)))


def _left(party: Party, token_hash: str) -> Party:
    guest = party.holder_of(token_hash)
    return guests.leave(party, guest) if guest else party


async def _run(
    directory: Directory, live: LiveParty, asked: parties.RunParty, caller: Caller
) -> parties.Hosted:
    pin = new_pin()

    def decide(party: Party, now: float) -> Party:
        live.check_leader(hashed(asked.token))
        live.note_visit()
        if isinstance(asked.command, commands.StartEvening):
            directory.check_space()
            party = guests.woken(party, live.audience.present)
        with caller.working():
            return decisions.obey(party, asked.command, now, new_table_code, pin)

    await live.change(decide)
    return parties.Hosted(pin if isinstance(asked.command, commands.OfferPlace) else None)
