"""Changes files so that each is old or new at every moment, and keeps the old ones."""

import os
from itertools import count
from pathlib import Path

from judge.workspace.writing import replace_files


class Originals:
    def __init__(self, root: Path) -> None:
        # Solutions cannot read .judge/, and an original may hold answers.
        self._root, self.folder = root, root / ".judge" / "originals"

    def of(self, path: Path) -> Path:
        """Where a file's original is, or would be."""
        return self.folder / os.path.relpath(path, self._root).replace("..", "__")

    def keep(self, path: Path, data: bytes) -> None:
        """An original that is already there stays, and another gets a number."""
        first = self.of(path)
        first.parent.mkdir(parents=True, exist_ok=True)
        replace_files({self.folder.parent / ".gitignore": b"*\n"})
        for number in count(1):
            copy = first.with_name(f"{first.name}.{number}") if number > 1 else first
            if not copy.exists():
                replace_files({copy: data}, like=path)
            if copy.read_bytes() == data:
                break
        for folder in copy.relative_to(self._root).parents:
            _sync(self._root / folder)

    def replace(self, path: Path, data: bytes) -> None:
        self.keep(path, path.read_bytes())
        replace_files({path.resolve(): data})
        _sync(path.resolve().parent)

    def remove(self, path: Path) -> None:
        self.keep(path, path.read_bytes())
        path.unlink()


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
