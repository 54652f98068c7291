"""The files under a folder, less hidden ones."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import field
from pathlib import Path

from judge.model.errors import InputError
from judge.model.frozen import frozen
from judge.model.toolchain import SYSTEM_FOLDERS

MAX_FILES = 200_000  # links to folders can multiply a few files without end
TOO_MANY_FILES = f"this holds more than {MAX_FILES:,} files"


@frozen
class Tree:
    origin: Path  # as the user knows it, for messages
    files: Mapping[str, Path]  # by relative POSIX path
    # Links not followed and folders not opened, with the cause.
    # They matter only in a part that is read.
    bad_links: Mapping[str, str] = field(default_factory=dict)

    def under(self, folder: str) -> "Tree":
        prefix = f"{folder}/"
        part = self.only(lambda name: name.startswith(prefix))
        return Tree(
            self.origin / folder,
            {name.removeprefix(prefix): path for name, path in part.files.items()},
            {name.removeprefix(prefix): cause for name, cause in part.bad_links.items()},
        )

    def only(self, wanted: Callable[[str], object]) -> "Tree":
        return Tree(
            self.origin,
            {name: path for name, path in self.files.items() if wanted(name)},
            {name: cause for name, cause in self.bad_links.items() if wanted(name)},
        )

    def at(self, name: str) -> "Tree":
        """A folder's files, or one file alone."""
        if name in self.files or name in self.bad_links:
            folder, _, file = name.rpartition("/")
            return (self.under(folder) if folder else self).only(file.__eq__)
        return self.under(name)

    def whole(self) -> "Tree":
        """Itself, unless a link in it cannot be followed."""
        for name, cause in self.bad_links.items():
            raise self.error(name, cause)
        return self

    def entries(self) -> list[str]:
        """The files and folders at the top."""
        return sorted({name.partition("/")[0] for name in (*self.files, *self.bad_links)})

    def unwrapped(self) -> "Tree":
        """Without the folders that hold nothing but the next one."""
        tree = self
        while len(top := tree.entries()) == 1 and (inner := tree.under(top[0])).entries():
            tree = inner
        return tree

    def error(self, name: str, cause: str, line: int | None = None) -> InputError:
        return InputError(cause, self.origin / name, line)


def list_tree(folder: Path, origin: Path | None = None, *, links_out: bool = False) -> Tree:
    """`origin` is its name in messages. With `links_out`, links may lead anywhere."""
    origin, root = origin or folder, Path(os.path.realpath(folder))
    files: dict[str, Path] = {}
    bad_links: dict[str, str] = {}
    pending: list[tuple[str, tuple[Path, ...]]] = [("", (root,))]
    seen = 0
    while pending:
        prefix, above = pending.pop()
        try:
            entries = visible_entries(above[-1])
        except OSError as error:
            if not prefix or links_out:
                raise InputError(f"cannot read it: {error.strerror}", origin / prefix) from None
            bad_links[prefix.rstrip("/")], entries = f"cannot read it: {error.strerror}", []
        if (seen := seen + len(entries)) > MAX_FILES:
            raise InputError(TOO_MANY_FILES, origin)
        for entry in entries:
            name, is_link = prefix + entry.name, entry.is_symlink()
            real = Path(os.path.realpath(entry) if is_link else entry.path)
            if is_link and (cause := _fault_of_link(real, above, links_out)):
                bad_links[name] = cause
            elif os.path.isdir(real) if is_link else entry.is_dir():
                pending.append((f"{name}/", (*above, real)))
            elif links_out or entry.is_file():
                files[name] = folder / name if links_out else real
    return Tree(origin, dict(sorted(files.items())), bad_links)


def visible_entries(folder: Path) -> list[os.DirEntry[str]]:
    hidden = (".", "__MACOSX", "__pycache__")
    with os.scandir(folder) as entries:
        return [x for x in entries if not x.name.startswith(hidden) or x.name == ".timelimit"]


def first_foreign(paths: Iterable[Path], folder: Path) -> Path | None:
    """One that a problem which was only found in this folder may not name, even by a link.

    Hidden files are not its own either: a clone's .git/config may hold a token.
    """
    tops = [str(top).rstrip("/") for top in (folder.resolve(), *SYSTEM_FOLDERS)]
    for path in paths:
        real = os.path.realpath(path)
        if not any(real.startswith(f"{top}/") and "/." not in real[len(top) :] for top in tops):
            return path
    return None


def _fault_of_link(target: Path, above: tuple[Path, ...], links_out: bool) -> str | None:
    if target in above:
        return "this link leads to a folder that holds it"
    if links_out:
        return None  # one that leads to no file is an error once it is read
    if not target.is_relative_to(above[0]):
        return "this link leads out of the folder; put a copy of its target in its place"
    return None if target.is_dir() or target.is_file() else "this link leads to no file"
