from game.text import listed, ordinal, printable


def test_control_codes_go_and_joined_letters_stay():
    assert printable("a\x1b[2J\nb\u202e") == "a\ufffd[2J b\ufffd"
    assert printable("می\u200cروم 👩\u200d🏫") == "می\u200cروم 👩\u200d🏫"


def test_wording():
    assert [ordinal(n) for n in (1, 2, 3, 4, 11, 22)] == [
        "1st",
        "2nd",
        "3rd",
        "4th",
        "11th",
        "22nd",
    ]
    assert [listed(list(words)) for words in ("a", "ab", "abc")] == ["a", "a and b", "a, b and c"]
