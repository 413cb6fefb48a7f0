import pytest

from ninetynine.rooms import codes


def test_codes_have_no_vowels_and_no_letters_that_pass_for_others():
    made = [codes.new_code() for _ in range(2000)]
    assert {len(code) for code in made} == {4}
    assert set("".join(made)).isdisjoint("AEIOULVY01")


def test_a_code_that_reads_as_a_rude_word_is_drawn_again(monkeypatch):
    letters = iter("FCKRBKKKSHTZKQXT")
    monkeypatch.setattr(codes.secrets, "choice", lambda alphabet: next(letters))
    assert codes.new_code() == "KQXT"


@pytest.mark.parametrize("typed", ["KQXT", "kq xt", " k-q-x-t ", "K.Q.X.T.", "ＫＱＸＴ", "kq–xt"])
def test_a_code_is_read_however_it_is_typed(typed):
    assert codes.read_code(typed) == "KQXT"


@pytest.mark.parametrize("typed", ["", "KQX", "KQXTZZ", "KQ/T", "favicon.ico"])
def test_what_could_not_be_a_code_is_not_one(typed):
    assert codes.read_code(typed) is None


def test_a_code_in_use_is_not_given_again_and_a_crowded_server_goes_to_five_letters(
    server, monkeypatch
):
    monkeypatch.setattr(codes, "new_code", lambda length: "KQXTZ"[:length])
    assert [server.host().code for _ in range(2)] == ["KQXT", "KQXTZ"]
