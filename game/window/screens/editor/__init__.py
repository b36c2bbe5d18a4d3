"""The Create tab. Its screens are imported when they are needed, so that the window starts soon."""

from ....edit import Draft, OpenDrafts
from ....edit.reshaping import MAX_SIDE, blank, fits
from ....formats import Reading
from ...shell.app import App, Screen

FIRST_SIZE = (21, 25)


def open_tab(app: App, chosen: bool) -> Screen:
    """On the current maze. A draft that has to make way for it is kept, if it holds any work."""
    from .screen import EditorScreen

    reading, open_drafts = app.reading, app.drafts
    for screen in app.screens:
        if isinstance(screen, EditorScreen):
            screen.controller.finish()
    before = open_drafts.current
    if reading and not chosen and not fits(reading.maze):
        limit, size = f"{MAX_SIDE} × {MAX_SIDE}", reading.maze.dimensions
        app.toast(f"The editor takes mazes up to {limit}, so not the {size} one.")
        reading = None
    if reading:
        draft = open_drafts.open(reading)
    else:
        draft = before or open_drafts.open(Reading(blank(*FIRST_SIZE)))
    if kept := _hidden_draft(open_drafts, before, draft):
        note = (
            f"{reading.note_for_window.rstrip('.')}. "
            if chosen and reading and reading.note
            else ""
        )
        app.toast(f"{note}Your work on {kept.name} is kept under Drafts (U).")
    return EditorScreen(app, draft)


def _hidden_draft(open_drafts: OpenDrafts, before: Draft | None, now: Draft) -> Draft | None:
    """Work that might seem lost: on the file just opened, or on the draft that has made way."""
    if before is now:
        return None
    others = [draft for draft in open_drafts.unsaved if draft is not now]
    on_its_file = [d for d in others if now.origin.path and d.origin.path == now.origin.path]
    return next(iter(on_its_file), before if before in others else None)


def offer_recovery(app: App) -> None:
    """Offer what an earlier window left unsaved. A race or a game is not interrupted for it:
    the Create tab has a dot instead."""

    def offer(_: object) -> None:
        if notices := app.drafts.take_notices():
            app.toast(" ".join(notices), error=True)
        waiting = [draft for draft in app.drafts.unsaved if draft is not app.drafts.current]
        if waiting and len(app.screens) == 1 and app.screen.tab in ("home", "create"):
            from .drafts_dialog import DraftsDialog

            app.push(DraftsDialog(app, "Carry on where you left off?"))

    app.in_background(app.drafts.look_for_drafts, offer)


def may_quit(app: App) -> bool:
    """False, after asking, if a draft would be lost because its copy can't be written."""
    if not (drafts := app.drafts.at_risk()):
        return True
    from .save_dialog import QuitDialog

    if isinstance(app.screen, QuitDialog):
        return True
    app.quit(False)
    app.push(QuitDialog(app, drafts[0]))
    return False
