import json
from random import Random

import pytest

from game.formats import ReadOptions, levels, load, read
from game.play import Progress
from game.play.campaign import WORLD_TITLES, Campaign

CAMPAIGN = Campaign()

VERSION_1 = [
    ["snail", "two-rakes", "great-lawn", "horseshoe", "rose"],
    ["long-way-round", "ford", "lily-pads", "pike", "moth"],
    ["mine-cart", "brilliant", "flooded-gallery", "geode", "crown"],
    ["alcove", "skull", "ankh", "mausoleum", "sarcophagus"],
    ["up-and-over", "warp-and-weft", "spire", "hourglass", "clockwork"],
    ["motherboard", "blackout", "the-bug", "stack-overflow", "heart"],
]
VERSION_1_NAMES = [name for world in VERSION_1 for name in world]


def progress_with(folder, stars):
    """Runs as version 1 saved them, on boards that have since been redrawn."""
    for name, count in stars.items():
        earned = ["finished", "quick", "perfect"][:count]
        run = {"fingerprint": "0" * 20, "stars": earned, "ticks": 8, "seconds": 4.5, "moves": "SE"}
        path = folder / "progress" / "runs" / name / f"{count:032x}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"version": 1, **run}))
    return Progress(folder)


def names_open(progress):
    return {level.name for level in CAMPAIGN.open_levels(progress)}


def test_the_campaign_has_its_worlds_and_every_level_a_name_of_its_own():
    assert [world.name for world in CAMPAIGN.worlds] == list(WORLD_TITLES)
    names = [level.name for level in levels()]
    assert len(set(names)) == len(names)


def test_levels_open_as_others_are_finished(user_folder):
    def open_in_the_garden(stars):
        opened = CAMPAIGN.open_levels(progress_with(user_folder, stars))
        assert all(world.levels[0] in opened for world in CAMPAIGN.worlds)
        return [level in opened for level in CAMPAIGN.worlds[0].levels]

    assert open_in_the_garden({}) == [True, True, True, False, False, False]
    assert open_in_the_garden({"two-rakes": 1}) == [True, True, True, True, True, False]
    assert CAMPAIGN.unfinished(Progress())[0] == CAMPAIGN.levels[0]


@pytest.mark.parametrize("count", range(31))
def test_what_version_1_had_opened_stays_open_with_its_stars(tmp_path, count):
    rng = Random(count)
    ways = {"in-order": VERSION_1_NAMES[:count], "scattered": rng.sample(VERSION_1_NAMES, count)}
    for way, finished in ways.items():
        stars = {name: rng.randint(1, 3) for name in finished}
        progress = progress_with(tmp_path / way, stars)
        left = [name for name in VERSION_1_NAMES if name not in stars]
        firsts = [next((name for name in world if name in left), world[0]) for world in VERSION_1]
        assert {*finished, *left[:3], *firsts} <= names_open(progress)
        totals = {level.name: progress.stars(level.name).total for level in CAMPAIGN.levels}
        assert {name: total for name, total in totals.items() if total} == stars


def test_a_bonus_level_opens_with_its_worlds_stars_and_with_no_others(user_folder):
    garden, marsh, *_ = CAMPAIGN.worlds
    stars = {level.name: 3 for level in garden.levels[:4] + marsh.levels} | {"rose": 1}
    progress = progress_with(user_folder, stars)
    assert (garden.stars(progress), garden.bonus_stars) == (13, 14)
    assert garden.bonus.name not in names_open(progress)
    assert garden.bonus.name in names_open(progress_with(user_folder, {"rose": 2}))


def test_one_level_follows_another_across_worlds_and_past_the_bonus(user_folder):
    garden, marsh, *_ = CAMPAIGN.worlds
    assert CAMPAIGN.after(garden.levels[-1].name) == marsh.levels[0]
    assert CAMPAIGN.after(garden.bonus.name) is None
    assert (CAMPAIGN.finale.name, CAMPAIGN.after("heart")) == ("heart", None)
    assert CAMPAIGN.world_of(marsh.levels[0].name) == CAMPAIGN.world_of(marsh.bonus.name) == marsh
    every = {level.name: 1 for level in CAMPAIGN.levels}
    assert CAMPAIGN.unfinished(progress_with(user_folder, every)) == []


def test_only_the_level_itself_counts_as_the_level():
    snail, bonus = CAMPAIGN.levels[0], CAMPAIGN.worlds[0].bonus
    assert CAMPAIGN.level_of(load("snail")) == snail
    assert CAMPAIGN.level_of(load(bonus.name)) == bonus
    assert CAMPAIGN.level_of(load("snail", ReadOptions(start=(1, 3)))) is None
    assert CAMPAIGN.level_of(load(str(snail.path))) is None
    assert CAMPAIGN.level_of(read("####\n#SE#\n####\n", "snail")) is None


def test_a_locked_level_names_an_open_one_that_leads_to_it(user_folder):
    progress = progress_with(user_folder, {"long-way-round": 1})
    opened = CAMPAIGN.open_levels(progress)
    openers = {it.name: CAMPAIGN.opener_of(it, progress) for it in set(CAMPAIGN.levels) - opened}
    assert set(openers.values()) <= opened
    assert openers["lily-pads"].name == "frog"
