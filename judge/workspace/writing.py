"""Writes YAML that any parser reads alike, replaces files, locks folders and makes workspaces."""

import fcntl
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import yaml

from judge.model.errors import InputError
from judge.model.problem import Problem
from judge.model.values import Args, Value
from judge.workspace.folders import CONTENT_FOLDERS, bundled_root
from judge.workspace.tree import list_tree

# Words that YAML 1.1 or 1.2 would read as something other than text.
_RESERVED = re.compile(r"y|n|yes|no|on|off|true|false|null|nan|inf|infinity", re.IGNORECASE)
_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9_]*(?:[ ./-][A-Za-z0-9_]+)*")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def serialize(self, node: yaml.Node) -> None:
        if isinstance(node, yaml.MappingNode):
            node.flow_style = False  # a file of plain settings still has a key on each line
        super().serialize(node)


def _represent_text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    plain = _PLAIN.fullmatch(text) and not _RESERVED.fullmatch(text)
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=None if plain else '"')


_Dumper.add_representer(str, _represent_text)


def dump_yaml(document: Any) -> str:
    return yaml.dump(
        document,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=96,
    )


def case_entry(problem: Problem, args: Args, expected: Value, name: str) -> dict[str, Any]:
    """One item of a test file's `cases`."""
    entry = {"name": name} | ({"args": args} if problem.class_name else args)
    return entry if expected is None else entry | {"expected": expected}


def replace_files(files: Mapping[Path, bytes], like: Path | None = None) -> None:
    """None appears until all are on the disk. They then appear in this order.

    Each keeps its mode, or gets that of the file that it is `like`.
    """
    drafts = {path: path.with_name(f".{path.name[:200]}.{at}~") for at, path in enumerate(files)}
    try:
        for path, draft in drafts.items():
            draft.unlink(missing_ok=True)  # a killed judge left it
            with draft.open("xb") as file:
                if (like or path).exists():
                    shutil.copymode(like or path, draft)
                file.write(files[path])
                file.flush()
                os.fsync(file)
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


@contextmanager
def locked(folder: Path, open_flags: int = 0, *, wait: bool = True) -> Iterator[None]:
    """Against another judge that writes here."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | open_flags)
    try:
        # NFS cannot lock a folder. There, writing still works, but one who will not wait fails.
        with suppress(OSError) if wait else nullcontext():
            fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield
    finally:
        os.close(descriptor)


def create_workspace(folder: Path, *, empty: bool = False) -> None:
    """With a copy of the bundled problems, unless it is to be empty. Overwrites nothing."""
    tops = [folder / name for name in CONTENT_FOLDERS]
    bundled = [] if empty else [x for top in tops for x in (bundled_root() / top.name).iterdir()]
    copies = {folder / x.parent.name / x.name: x for x in bundled if x.is_dir()}
    for path in filter(os.path.lexists, (folder / "problems", *copies)):
        raise InputError("it already exists, and init overwrites nothing", path)
    new = [*copies, *(top for top in tops if not os.path.lexists(top))]
    try:
        for top in tops:
            top.mkdir(parents=True, exist_ok=True)
        for target, source in copies.items():
            # Unlike copytree, this does not pass on an installation's read-only modes.
            for name, file in list_tree(source, links_out=True).files.items():
                (target / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, target / name)
    except OSError as error:
        for path in new:
            shutil.rmtree(path, ignore_errors=True)
        raise InputError(f"cannot make a workspace here: {error.strerror}", folder) from None
