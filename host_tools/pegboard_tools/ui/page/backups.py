"""Saves the page's progress as a backup, and loads one."""

from pegboard_tools.backup import file
from pegboard_tools.backup.changes import Changes
from pegboard_tools.backup.progress import Progress
from pegboard_tools.ui.shared.session import Session


class Backups:
    def __init__(self, session: Session) -> None:
        self._session = session

    def largest(self) -> int:
        return file.SIZE_LIMIT

    def save(self) -> str:
        return file.write(Progress(self._session.saved_files()))

    def load(self, text: str) -> tuple[bool, str]:
        """Returns whether it was loaded, and what came of it."""
        try:
            changes = Changes(self._session.saved_files())
            changes.restore(file.read(text))
        except ValueError as error:
            return False, f"That file cannot be loaded: {error}. Nothing was changed."
        self._session.restart_with(changes.files)
        return True, " ".join(changes.news) or "All that it holds is here already."
