"""What someone who is not at a table can learn of it, and what it is told of them."""


def test_a_table_says_whether_it_is_waiting_for_a_token_and_shows_nobody_the_asking(server):
    ada, ben = server.table("Ada", "Ben")

    def turn(token):
        return server.http.post("api/page/turn", json={"code": ada.code, "token": token}).json()

    ben.close()
    server.wait_for_present(ada.code, 1)
    assert (turn(ada.token), turn(ben.token)) == (True, False)
    ada.play()
    assert (turn(ada.token), turn(ben.token)) == (False, True)
    assert server.connect(ada.code, ada.token).greeting["here"] == [ada.id]
    ada.do("pause")
    assert (turn(ben.token), turn("a stranger")["code"]) == (False, "bad_token")


def test_a_newcomer_is_told_who_has_gone_within_the_minute(server):
    ada, ben = server.table("Ada", "Ben")
    ben.close()
    server.wait_for_present(ada.code, 1)
    server.advance(20)
    assert server.connect(ada.code).greeting["just_left"] == {str(ben.id): 20}
    server.advance(40)
    assert server.connect(ada.code).greeting["just_left"] == {}
