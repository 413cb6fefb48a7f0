"""The screens of a party, on a phone and on a TV. See tour.py."""

from tests.support.parties import PartyHost, play_rounds, play_turns

CROWD = ["Ben", "Grandma", "Émile", "小明", "W" * 24, "ليلى", "🦊🦊", "<b>Al</b>", "Olu", "Ida"]


def host_in(you, server):
    """The host whose page this is, as a program too."""
    (place, *_) = you.page.evaluate("JSON.parse(localStorage['ninetynine.1.parties'])")
    return PartyHost(server, place["code"], place["host"])


def on_a_phone(server, deck, you):
    you.open().go_to("With friends", "Party night")
    you.fill("Your name", "Ada")
    yield "new-party"
    you.tap("Open the party")
    you.sees("Waiting for 2 more guests")
    host = host_in(you, server)
    guests = host.admit(*CROWD)
    you.choose("Sides", "2 teams")
    you.sees("Spades")
    yield "party-lobby"
    you.go_to("Menu", "Guests")
    yield "party-guests"
    you.go_to("Close", "Close", "Menu", "Leave the party", "Yes")
    you.sees("10 guests")
    host.start(40)
    you.go_to("Menu", "Play too", "Take a seat")
    you.sees("You predict who will be stuck")
    host.do("pause", paused=True)
    you.sees("Paused")
    yield "party-paused"
    you.tap("Carry on")
    host.open_game(guests)
    you.sees("Who will be stuck next? It’s worth 2.")
    you.page.locator(".predict button").first.click()
    you.sees("You say")
    yield "predicting"
    play_rounds(guests, 2)
    host.buzzer()
    you.sees("for that game")
    yield "standings"
    host.deal_next()
    you.sees("You’re playing with")
    yield "twist"
    host.open_game(guests)
    you.cards()
    yield "party-table"
    you.tap("Menu")
    yield "party-menu"
    you.go_to("End the evening", "Yes")
    you.sees("You finished")
    yield "party-podium"
    you.tap("Picture of the results")
    yield "party-picture"
    you.page.evaluate("localStorage.clear()")
    you.open(host.code).sees("Take a seat")
    yield "party-door"


def on_a_tv(server, deck, you):
    host = PartyHost(server)
    guests = host.admit("Ada", "Dee", *CROWD)
    you.open(f"{host.code}#tv").sees("12 guests")
    yield "show-lobby"
    host.start(40)
    you.sees("Table 3")
    yield "show-twist"
    host.open_game(guests)
    play_rounds(guests)
    host.next_game(guests)
    play_rounds(guests, 2, errors=(0,))
    play_turns(guests, 4)
    you.page.reload()
    you.total.wait_for()
    yield "show-tables"
    host.do("pause", paused=True)
    you.sees("Paused")
    yield "show-paused"
    host.do("pause", paused=False)
    host.do("final")
    you.sees("The final in")
    yield "show-standings"
    host.deal_next()
    you.sees("The finalists")
    yield "show-finalists"
    host.open_game(guests)
    for number, guest in enumerate(each for each in guests if "predicting" in each.at.state):
        guest.at.do("predict", seq=guest.at.sync()["seq"], seat=number % 3)
    you.sees("Who will be stuck next?")
    yield "show-final"
    play_rounds(guests, 3)
    you.page.reload()
    you.sees("the night!")
    yield "show-podium"
