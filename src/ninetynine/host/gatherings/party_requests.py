"""What is asked of a party."""

from ninetynine.host.caller import Caller
from ninetynine.host.directory import Directory
from ninetynine.host.gatherings.party import LiveParty
from ninetynine.modes.party import commands, decisions, guests
from ninetynine.modes.party.model import Party
from ninetynine.modes.party.report import report_of
from ninetynine.people.hand_over import new_pin
from ninetynine.people.tokens import hashed, token_for
from ninetynine.protocol import classes, gatherings, parties
from ninetynine.protocol.gathering_requests import DescribeGathering
from ninetynine.protocol.party_views import summary_of
from ninetynine.refusals import Refusal


async def answer(directory: Directory, live: LiveParty, request: object, caller: Caller) -> object:
    match request:
        case DescribeGathering():
            await live.catch_up()
            now = directory.services.clock.now()
            return summary_of(live.gathering, live.is_closed_to_strangers, now)
        case gatherings.JoinGathering():
            return await _join(live, request)
        case gatherings.FindTable(_, token):
            return await _find_table(live, token)
        case gatherings.LeaveGathering(_, token):
            await live.change(lambda party, _: _left(party, hashed(token)))
            return gatherings.Done()
        case parties.RunParty():
            return await _run(directory, live, request, caller)
        case classes.GetReport(_, token):
            await live.refresh()
            live.check_leader(hashed(token))
            return report_of(live.gathering, live.tables.rooms)
    raise Refusal("wrong_kind", "That code is a party's, not a class's.")


async def _join(live: LiveParty, asked: gatherings.JoinGathering) -> gatherings.Joined:
    token = token_for(live.gathering.salt, asked.key)

    def let_in(party: Party, now: float) -> Party:
        if asked.pin is not None:
            return guests.claim_place(party, asked.pin, hashed(token), now)
        is_host = hashed(asked.token) == party.host_hash
        is_known = live.admits(hashed(asked.token)) or live.admits(hashed(token))
        if not is_known and live.is_closed_to_strangers:
            raise Refusal("nobody_here")
        opened = party.but(locked=party.locked and not is_host)
        joined = guests.join(opened, asked.name, hashed(token), asked.look, now)
        if len(joined.staying) > len(party.staying):
            live.check_room_for(len(joined.staying))
        guest = joined.holder_of(hashed(token))
        host_guest = guest.id if guest and is_host else party.host_guest
        live.note_visit()
        return joined.but(locked=party.locked, host_guest=host_guest)

    await live.change(let_in)
    if (guest := live.gathering.holder_of(hashed(token))) is None:
        raise Refusal("removed")
    return gatherings.Joined(guest.id, token)


async def _find_table(live: LiveParty, token: str) -> parties.GuestsWhereabouts:
    await live.change(lambda party, now: guests.come_back(party, hashed(token), now))
    live.note_visit()
    party = live.gathering
    guest = party.holder_of(hashed(token))
    table = party.table_of(guest.id) if guest and party.is_playing else None
    if guest is None or table is None:
        return parties.GuestsWhereabouts(None, None)
    ticket, is_seated = gatherings.TableTicket(table.code, token), guest.id in table.seats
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
            return decisions.decide(party, asked.command, now, live.new_table_code, pin)

    await live.change(decide)
    return parties.Hosted(pin if isinstance(asked.command, commands.OfferPlace) else None)
