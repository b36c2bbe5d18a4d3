from tests.play.test_campaign import progress_with


def test_json_gives_the_stars_earned_so_far(run, user_folder):
    progress_with(user_folder, {"rose": 2, "heart": 3})
    stars = {level["name"]: level["stars"] for level in run("levels", "--json").json}
    assert {name: count for name, count in stars.items() if count} == {"rose": 2, "heart": 3}


def test_a_damaged_run_is_named_beside_the_json_and_costs_only_itself(run, user_folder):
    progress_with(user_folder, {"rose": 2})
    (user_folder / "progress" / "runs" / "rose" / "cut.json").write_text('{"vers')
    outcome = run("levels", "--json")
    assert [level["stars"] for level in outcome.json if level["name"] == "rose"] == [2]
    assert "damaged" in outcome.err
