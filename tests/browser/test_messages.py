"""The page says what is so, and always has a way on."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import SMALLEST
from tests.support.browser_fixtures import on_both_hosts
from tests.support.clients import play_out
from tests.support.rules import all_tens


def test_a_timeout_that_costs_a_life_is_not_called_safe(server, visit):
    ada, ben = server.table("Ada", "Ben", rules=all_tens(), options={"clock": 10})
    ada.play()
    ben.play()
    you = visit().sit_as(ben)
    server.advance(10)
    you.sees("Time’s up, and Ada had no card that fits.")


def test_the_log_keeps_a_leavers_name_and_outlasts_a_restart(server, start_server, visit):
    ada, ben = server.table("Ada", "Ben", rules=all_tens(limit=99))
    ada.play()
    ben.play()
    assert ben.refused("leave") == "removed"
    server.stop()
    you = visit(start_server().url).sit_as(ada)
    you.tap("What happened")
    expect(you.page.get_by_role("dialog").get_by_role("listitem")).to_have_text(
        [re.compile("^Ben plays"), re.compile("^Ada plays"), re.compile("^Round 1")]
    )


def test_a_tv_is_told_whom_the_bots_are_waiting_for(server, visit):
    tv = server.host("TV", play=False, bots=["easy"], rules=all_tens(limit=99, lives=1))
    ben = server.join(tv.code, "Ben")
    tv.do("set_options", pace="instant")
    ben.close()
    server.wait_for_present(tv.code, 1)
    tv.do("start")
    you = visit().sit_as(tv)
    you.sees("Ben is reconnecting…")
    you.tap("Can’t wait?")
    you.tap("Let a bot play for Ben")
    you.sees("wins!")


class TestHandingOver:
    @pytest.fixture
    def table(self, server, deck):
        deck.deal("2C 3C 5C", "6D 7D 8D")
        ada, ben = server.table("Ada", "Ben", options={"clock": 10})
        ada.play("2C")
        ben.close()
        server.wait_for_present(ada.code, 1)
        return ada, ben

    def pin_for(self, table):
        ada, ben = table
        ada.send("hand_over", member=ben.id)
        return ada.next("pin")["pin"]

    def test_the_number_stays_up_when_the_clock_runs_out(self, server, table, visit):
        host = visit().sit_as(table[0])
        host.tap("Can’t wait?")
        host.tap("Move this seat to another phone")
        host.sees("enters this number")
        server.advance(10)
        expect(host.page).to_have_title(re.compile("Your turn"))
        expect(host.page.get_by_role("dialog")).to_contain_text(re.compile(r"\d{6}"))

    def test_its_field_is_in_view_and_your_own_name_leads_to_it(self, table, visit):
        self.pin_for(table)
        you = visit(size=SMALLEST).open(table[0].code)
        expect(you.role("textbox", "Seat number from the host")).to_be_in_viewport(ratio=1)
        you.fill("Your name", "ben")
        you.tap("Take a seat")
        you.sees("is waiting for you. Enter the host’s number")
        you.forgive("409")

    def test_a_latecomer_can_type_it_and_leaves_no_second_place(self, table, visit):
        ada = table[0]
        you = visit(size=SMALLEST).join(ada.code, "Ben again")
        you.tap("Take over your seat")
        you.fill("Seat number from the host", self.pin_for(table))
        you.tap("Take over")
        assert you.cards() == ["6 of diamonds", "7 of diamonds", "8 of diamonds"]
        ada.until(lambda state: len(state["room"]["members"]) == 2)
        you.page.reload()
        assert len(you.cards()) == 3


def test_the_tutorial_carries_on_after_the_network_drops(visit):
    you = visit().open("#learn")
    you.sees("tap the 7")
    you.context.set_offline(True)
    you.tap(re.compile("^7 of hearts"))
    you.sees("Can’t reach the game")
    you.context.set_offline(False)
    you.tap("Try again")
    you.sees("12 + 7 makes 19")
    you.forgive("ERR_")


def test_the_coach_can_be_asked_again_and_a_timeout_is_called_one(server, visit):
    people = server.table("Ada", "Ben", rules=all_tens(lives=1))
    play_out(people)
    you = visit().sit_as(people[0])
    slow = {"code": "too_large", "reason": "slow", "message": ""}
    coach = re.compile("/api/page/(coach|study)")
    you.page.route(coach, lambda route: route.fulfill(status=413, json=slow), times=1)
    you.follow("Replay and coach")
    you.sees("That took too long to work out.")
    you.tap("Try again")
    you.sees("No clear mistakes")
    you.forgive("413")


@pytest.mark.parametrize(
    "pasted",
    [
        "http://host/{code}?fbclid=abc",
        "Come and play (http://192.168.1.20:9999/{code}).",
        "https://games.example/cards/{lower}/#tv",
        "https://l.example/l.php?u=http%3A%2F%2Fbbcd.example%2F{code}&h=XYZW",
        "“{lower}”",
    ],
)
def test_the_code_is_found_in_a_link_as_messengers_leave_it(server, visit, pasted):
    code, you = server.host("Ada").code, visit().open("#join")
    you.fill("Table code", pasted.format(code=code, lower=code.lower()))
    you.tap("Find the table")
    you.sees("At the table: Ada")


@pytest.mark.parametrize("path", ["{})", "{}.", "{}%20see%20you", "{}/lobby/", "{}?fbclid=abc"])
def test_a_mangled_address_still_opens_its_table(server, visit, path):
    visit().open(path.format(server.host("Ada").code)).sees("At the table: Ada")


@pytest.mark.parametrize("path", ["no-such-page", "no/such/page", "api/nothing", "100%"])
def test_every_wrong_address_is_a_page_with_a_way_on(visit, path):
    you = visit().open(path)
    you.sees("That address doesn’t lead to a table.")
    you.follow("Home")
    expect(you.role("button", "Play now")).to_be_visible()
    you.forgive("404")


class TestWarningsAndMistakes:
    def upload(self, you, text):
        file = {"name": "ours.toml", "mimeType": "text/plain", "buffer": text.encode("big5")}
        you.page.locator("input[type=file]").set_input_files(file)

    @on_both_hosts
    def test_each_warning_is_beside_the_rules_and_its_offer_can_be_taken(self, visit):
        you = visit().open("#rules")
        self.upload(you, 'name = "九九"\n[cards]\nQ = 99\n9s = "=0"')
        you.sees("was read as Big5")
        expect(you.role("heading", "九九")).to_be_visible()
        you.tap("More: Lives each")
        expect(you.role("spinbutton", "Lives each")).to_have_value("6")
        you.tap('Use "=99"')
        you.tap("Use 9")
        you.sees("Queen Makes 99")
        you.sees("9 Makes 0")
        expect(you.role("button", re.compile("^Use "))).to_have_count(0)

    def test_a_game_that_may_never_end_has_no_estimate(self, server, visit):
        rules = {"limit": 999, "cards": {"K": "=0"}}
        you = visit().sit_as(server.host("Ada", bots=["easy"], rules=rules))
        you.sees("May never end")
        expect(you.page.get_by_text("minutes")).to_have_count(0)
        you.go_to("Rules: ", "Change the rules")
        expect(you.page.get_by_role("status")).to_contain_text("may never end")

    @on_both_hosts
    def test_mistakes_are_told_in_the_readers_language(self, visit):
        you = visit(locale="es").open("#rules")
        self.upload(you, "# Las nuestras\nlifes = 3")
        you.sees('Línea 2: "lifes" no es un ajuste. ¿Querías decir "lives"?')
        self.upload(you, "[cards]\n\nK = 1000")
        you.sees("No se ha podido leer la línea 3.")
        expect(you.page.get_by_role("alert").locator("[lang=en]")).to_contain_text("amounts run")
        you.open("#replay").sees("Abrir")
        self.upload(you, '{"format": 1,\n"moves": [')
        you.sees("Línea 2: Este archivo está cortado")
        you.forgive("400")


def test_settings_offer_only_what_an_iphone_can_do(visit):
    you = visit()
    you.context.add_init_script("delete Navigator.prototype.vibrate; navigator.audioSession = {}")
    you.open("#rules").tap("Settings")
    expect(you.role("switch", "Vibrate on my turn")).to_have_count(0)
    assert you.page.evaluate("navigator.audioSession.type") == "playback"
    you.tap("Sounds even when the phone is on silent", "switch")
    you.tap("Close")
    assert you.page.evaluate("navigator.audioSession.type") == "auto"
    expect(you.page.get_by_label("Open a file")).not_to_have_attribute("accept", re.compile(""))


def test_the_lobby_follows_the_wifi_and_helps_when_no_phone_gets_through(server, visit):
    you, site = visit(), {"addresses": ["http://192.168.1.20:9999/"], "unreached": True}
    you.page.route("**/api/page/site", lambda route: route.fulfill(json=site))
    you.page.clock.install()
    you.host()
    site["addresses"] = ["http://10.0.0.7:9999/"]
    you.page.clock.run_for(21_000)
    you.sees("10.0.0.7:9999")
    you.sees("No phone has got through yet")
    site["unreached"] = False
    you.page.clock.run_for(5000)
    expect(you.page.get_by_text("No phone has got through yet")).to_have_count(0)
