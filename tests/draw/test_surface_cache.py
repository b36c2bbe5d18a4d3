import pygame

from game.draw.surface_cache import kept


def test_the_pictures_used_longest_ago_go_when_their_bytes_pass_the_limit():
    made = []

    @kept(megabytes=1)
    def square(side, name):
        made.append(name)
        return pygame.Surface((side, side), depth=32)

    for name in "abac":  # 0.36 MB each, so the third pushes one out
        square(300, name)
    square(300, "a")
    square(300, "b")
    assert "".join(made) == "abcb"
    assert square(1000, "huge") is square(1000, "huge")
