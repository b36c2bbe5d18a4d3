"""What the game says about a run: its stars, its result and its rival."""

from ....draw.pieces import SHAPES
from ....maze import ColouredPiece, PieceKind
from ....play import Doing, Result, Run, Stage
from ....play.run import quick_limit
from ....search import Frontier
from ....text import plural
from .live_run import LiveRun


def stopwatch(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def star_goals(stage: Stage) -> tuple[str, str, str]:
    par = stage.par.ticks if stage.par else None
    quick = "Within 25% of par" if par is None else f"Finish within {quick_limit(par):,} ticks"
    gems = len(stage.rules.gems)
    return (
        f"Get out with the gem{'s' * (gems > 1)}" if gems else "Reach the flag",
        f"Beat {stage.rules.rival.label}" if stage.rules.rival else quick,
        "A route at par, no hint" if stage.rules.real_time else "Match par, no hint",
    )


def stars_in_reach(live: LiveRun) -> tuple[bool, bool, bool]:
    """Which stars the clock and the hints have not yet ruled out."""
    run, par = live.run, live.stage.par
    if run.won and run.is_judged:
        return run.stars
    soonest = run.score + (not run.won)
    limit = soonest if par is None else par.ticks or 0
    quick = not live.overtaken if live.stage.rival else soonest <= quick_limit(limit)
    return True, quick, soonest <= limit and not run.hints


def headline(run: Run) -> str:
    """Three stars leave room for exploring in fog, and for undo. "Perfect!" leaves none."""
    par = run.stage.par
    if run.stars.total == 3 and par and par.route and run.score + run.undone <= par.route.cost:
        return "Perfect!"
    return ("", "You made it", "Well run!", "Three stars!")[run.stars.total]


def verdict(run: Run) -> str:
    """A won run against its rival, and against par."""
    return " ".join(filter(None, (_against_rival(run), _against_par(run))))


def against_best(run: Run, best_before: Result | None) -> str:
    if best_before is None:
        return ""
    gain = best_before.ticks - run.ticks
    if gain > 0:
        return f"New best, by {plural(gain, 'tick')}!"
    return f"Your best is {plural(best_before.ticks, 'tick')}"


def ghost_lines(ghost: Run) -> tuple[str, str]:
    """Whose it is, and its score."""
    if ghost.moves == ghost.stage.challenge:
        return "Your friend's ghost", f"Their score: {ghost.ticks:,}"
    return "Your ghost", f"Your best run: {ghost.ticks:,}"


def barrier_text(barrier: ColouredPiece) -> str:
    """What opens a door or a gate."""
    opener = "key" if barrier.kind is PieceKind.DOOR else "switch"
    return f"Needs the {barrier.colour} {SHAPES[barrier.colour]} {opener}"


def _against_rival(run: Run) -> str:
    rival = run.stage.rival
    if rival is None or not rival.is_known_at(run.ticks):
        return ""
    name = rival.search.solver.label
    if rival.arrival is None:
        return f"You beat {name}."
    lead = rival.arrival - run.ticks
    if lead > 0:
        return f"You beat {name} by {plural(lead, 'tick')}."
    return f"{name} won by {plural(-lead, 'tick')}." if lead else f"A dead heat with {name}."


def _against_par(run: Run) -> str:
    par = run.stage.par
    if par is None or par.ticks is None:
        return "There is no par." if par else "Working out par…"
    over = run.score - par.ticks
    if over > 0:
        subject = "Your route is " if run.stage.rules.real_time else ""
        return f"{subject}{over:,} over par."
    how = f"{-over:,} under par" if over else "Right on par"
    return f"{how}, with a hint." if run.hints else f"{how}."


def rival_news(live: LiveRun) -> str:
    """What the rival is at. In fog, only as much as the player could see."""
    rival, run = live.stage.rival, live.run
    assert rival
    cell, doing, moment = rival.at(live.time)
    solver, maze = rival.search.solver, live.stage.maze
    if doing is Doing.ARRIVED:
        return "At the flag"
    if doing is Doing.STOPPED:
        return "Gave up" if rival.search.gave_up else "Found no way"
    if not live.time:
        return "Waits for your first move"
    if run.fog and not run.fog.has_seen(cell):
        return "Somewhere in the fog"
    news: str = doing.value.capitalize()
    floors = maze.locate(cell)[0] - maze.locate(run.now.cell)[0]
    if floors:
        return f"{news}, {plural(abs(floors), 'floor')} {'up' if floors > 0 else 'down'}"
    if moment.route or solver.frontier is Frontier.NONE:
        return news
    return f"{news} · {solver.frontier.value} {moment.counts.waiting:,}"


def advice(live: LiveRun) -> tuple[str, bool]:
    """The line over the board, and whether it is bad news. At first it is the level's tip."""
    stage, rival = live.stage, live.stage.rival
    if stage.par and stage.par.ticks is None:
        return f"No par: {stage.par.why_not}.", True
    if rival and rival.search.gave_up and rival.at(live.time).doing is Doing.STOPPED:
        return f"{rival.search.solver.label} gave up: {rival.search.gave_up}", True
    if rival and live.overtaken and live.playing:
        return f"{rival.search.solver.label} got there first. Finish for a star, or press R.", True
    return stage.rules.tip or "Find your way to the flag.", False
