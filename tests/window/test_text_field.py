import pygame
import pytest

from game.formats import read


@pytest.fixture
def title(driver):
    """The editor's title field, with the focus. Call it for what the field holds."""
    driver.app.go("create", read("title: one two\n#####\n#S.E#\n#####"))
    driver.press("f2")
    return lambda: driver.screen.draft.maze.title


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("left left", "one tXwo"),
        ("home left right", "oXne two"),
        ("home end right backspace", "one twX"),
        ("home delete", "Xne two"),
        ("ctrl+left", "one Xtwo"),
        ("home ctrl+right", "oneX two"),
        ("ctrl+backspace", "one X"),
        ("shift+left shift+left", "one tX"),
        ("shift+left shift+left left", "one tXwo"),
        ("left shift+home", "Xo"),
        ("ctrl+a", "X"),
        ("shift+left ctrl+x home ctrl+v", "oXone tw"),
        ("ctrl+a ctrl+c end ctrl+v", "one twoone twoX"),
    ],
)
def test_typing_goes_where_the_keys_have_put_the_caret(driver, title, keys, text):
    driver.press(*keys.split())
    driver.type("X")
    assert title() == text


def test_a_click_places_the_caret_and_a_drag_selects(driver, title):
    field = driver.app.controls.named("Title").rect
    start, end = (field.left + 8, field.centery), (field.right - 5, field.centery)
    driver.click(start)
    driver.type("X")
    assert title() == "Xone two"
    driver.drag(end, start)
    driver.type("Y")
    assert title() == "Y"


def test_pasted_lines_become_one(driver, title):
    pygame.scrap.put_text("a\r\nb\n")
    driver.press("home", "ctrl+v")
    assert title() == "a bone two"


def test_a_long_text_scrolls_to_its_caret(driver, title, written):
    driver.type(" and a great deal more than the field has room for")
    assert any(line.endswith("room for") and not line.startswith("one") for line in written())
    driver.press("home")
    assert any(line.startswith("one two") and not line.endswith("for") for line in written())


@pytest.mark.parametrize(
    "keys", ["ctrl+c", "ctrl+v", "ctrl+n ctrl+c", "f2 ctrl+v", "f2 ctrl+a ctrl+x"]
)
def test_a_busy_clipboard_is_a_message_and_loses_nothing(driver, title, monkeypatch, keys):
    def busy(*_):
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", busy)
    monkeypatch.setattr(pygame.scrap, "get_text", busy)
    driver.press("esc", *keys.split())
    assert "another program may be holding it" in driver.message
    assert driver.app.drafts.current.maze.title == "one two"
