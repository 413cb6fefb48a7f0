from tests.support.browser import play_to_the_end


def test_three_phones_and_a_bot_play_classic_to_a_winner(server, visit):
    ada = visit().host("Ada")
    ben, cy = visit().join(ada.link, "Ben"), visit().join(ada.link, "Cy")
    ada.tap("Add a bot")
    ada.choose("Bots’ speed", "Instant")
    ben.sees("4 players")
    ada.tap("Deal the cards")

    assert play_to_the_end([ada, ben, cy]) > 30

    record = server.http.get(f"api/rooms/{ada.code}/record").json()
    assert (record["rules"]["name"], record["rules"]["lives"]) == ("classic", 5)
    winner = record["players"][record["winner"]]["name"]
    assert [visitor.winner() for visitor in (ada, ben, cy)] == [winner] * 3
