"""One window's drafts. The unsaved ones stay here from tab to tab, with a copy on disk."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from ..formats import Reading
from ..maze import Maze, MazeError
from ..storage.folders import user_folder
from .draft import Draft, Origin
from .recovery import Recovery


class OpenDrafts:
    def __init__(self) -> None:
        self.current: Draft | None = None
        self.fault = ""
        """Why the last copy could not be written, if it could not."""
        self._held: list[Draft] = []  # the current one, and those put aside
        self._left_behind: list[Draft] = []
        self._recovery = Recovery(user_folder() / "drafts")
        # All work on the disk is done by one thread, in order, and holds up no frame.
        self._disk_thread = ThreadPoolExecutor(max_workers=1)
        self._copies: dict[str, Future[None]] = {}  # those under way, and those that failed

    @property
    def unsaved(self) -> list[Draft]:
        """This window's, and those that others have left behind. The latest is first."""
        drafts = self._held + self._left_behind
        return sorted((d for d in drafts if d.unsaved), key=lambda draft: -draft.edited)

    def look_for_drafts(self) -> None:
        """Find those that windows have left behind. It waits for the disk."""

        def look() -> None:
            self._left_behind = self._recovery.left_behind()

        self._disk_thread.submit(look).result()

    def open(self, reading: Reading) -> Draft:
        """Turn to the draft that this maze is, or else to a new one. MazeError if too large."""
        same = next((draft for draft in self._held if draft.maze is reading.maze), None)
        return self.resume(same or Draft.of(reading))

    def resume(self, draft: Draft) -> Draft:
        """Turn to this draft. The one before is put aside, if it holds any work."""
        if any(draft.key == other.key for other in self._left_behind):
            draft = self._take(draft.key)
        aside = [d for d in self._held if d is not draft and (d.unsaved or d.can_redo)]
        self.current, self._held = draft, [draft, *aside]
        return draft

    def _take(self, key: str) -> Draft:
        draft = self._disk_thread.submit(self._recovery.take, key).result()
        self._left_behind = [other for other in self._left_behind if other.key != key]
        if draft is None:
            raise MazeError("Another window has taken up that draft.")
        return draft

    def discard(self, draft: Draft) -> None:
        self._disk_thread.submit(self._recovery.drop, draft.key).result()
        self._held = [other for other in self._held if other is not draft]
        self._left_behind = [other for other in self._left_behind if other.key != draft.key]
        self.current = None if self.current is draft else self.current

    def back_up(self, draft: Draft, unfinished: Maze | None = None) -> None:
        """Bring its copy up to date, or remove it if there is no work to lose. Call it after each
        change, and now and then with the `unfinished` state of a long stroke."""
        self._copies = {key: c for key, c in self._copies.items() if not c.done() or c.exception()}
        if waiting := self._copies.get(draft.key):
            waiting.cancel()  # if it has not begun: this one is newer
        maze = unfinished or draft.maze
        work = partial(self._write, draft.key, maze, draft.origin, draft.edited)
        if not draft.unsaved and maze is draft.maze:
            work = partial(self._recovery.drop, draft.key)
        self._copies[draft.key] = self._disk_thread.submit(work)

    def _write(self, key: str, maze: Maze, origin: Origin, edited: float) -> None:
        try:
            self._recovery.keep(key, maze, origin, edited)
        except OSError as error:
            self.fault = error.strerror or "it can't be written"
            raise
        self.fault = ""

    def at_risk(self) -> list[Draft]:
        """The drafts that a quit would lose, because no copy of them can be written."""
        for draft in self._uncopied():  # the disk may have room again
            self.back_up(draft)
        return self._uncopied()

    def _uncopied(self) -> list[Draft]:
        copies = [(draft, self._copies.get(draft.key)) for draft in self.unsaved]
        return [draft for draft, copy in copies if copy and copy.exception()]

    def take_notices(self) -> list[str]:
        """What the user has to be told of damaged or newer files."""
        return self._recovery.store.take_notices()

    def close(self) -> None:
        """Finish writing, and leave the drafts to the next window."""
        self._disk_thread.shutdown()
        self._recovery.close()
