"""What a folder of tests holds besides them: judge.json, and helper programs known by name."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from judge.formats.request import Request
from judge.model.errors import InputError
from judge.model.interfaces import Interactive
from judge.model.languages import can_solve, language_of
from judge.model.notes import Note, NoteKind
from judge.workspace.fields import Fields
from judge.workspace.loaded import Loaded
from judge.workspace.pairs import unpaired
from judge.workspace.problem_file import STDIO_KEYS, read_path, with_settings
from judge.workspace.text import read_bytes

SETTINGS_FILE = "judge.json"
# The stems of the sources that are used with no flag, by the problem's field for each.
_STEMS = {
    "checker": ("checker", "check", "spj"),
    "interactor": ("interactor",),
    "generator": ("generator", "gen"),
    "reference": ("brute",),
}
_DECIDING = ("checker", "interactor")


def _is_program(name: str, stems: tuple[str, ...]) -> bool:
    """As checker.pas or a built checker is, and check.in is not."""
    return name.lower().partition(".")[0] in stems and not unpaired({name: Path(name)}, [])


def with_saved_settings(loaded: Loaded, files: Mapping[str, Path], request: Request) -> Loaded:
    """`files` are by their names inside the folder."""
    if path := files.get(SETTINGS_FILE):
        from judge.workspace.plain_data import as_node, parse_json

        saved = parse_json(read_bytes(path, 1), path, as_node)
        fields = Fields(saved, (*STDIO_KEYS, "against"), SETTINGS_FILE, path, 0)
        fields.check_format()
        loaded = loaded.changed(**vars(with_settings(loaded.problem, fields)))
        loaded = loaded.changed(reference=read_path(fields, "against") or loaded.problem.reference)
        loaded = loaded.changed(folder=path.parent) if "kattis" in fields else loaded

    problem, own = loaded.problem, request.toolchain.languages
    judged = request.solution and request.solution.path
    sources = [x for name, x in files.items() if "/" not in name and language_of(x, own)]
    found: dict[str, Any] = {}
    for key, stems in _STEMS.items():
        paths = [path for path in sources if path.stem.lower() in stems and path != judged]
        if key == "reference":
            paths = [path for path in paths if can_solve(path, problem.interface, own)]
        if getattr(problem, key):
            continue
        if not paths:
            unknown = (x for name, x in files.items() if _is_program(name, stems) and x != judged)
            cause = f"not used, since it is no source that the judge can build; see --{key}"
            notes = [Note(NoteKind.UNUSED_HELPER, cause, x) for x in unknown if key in _DECIDING]
            loaded = loaded.noting(*notes)
            continue
        if paths[1:]:
            key = key.replace("reference", "against")
            cause = f'{paths[1].name} lies beside it; name one as "{key}" in {SETTINGS_FILE}'
            raise InputError(cause, paths[0])
        decides = key in _DECIDING and (
            "validator" in problem.hooks or problem.interface.validators
        )
        if key == "reference" or (problem.interface.takes_helpers and not decides):
            found[key] = paths[0]
        else:
            why = (
                "the problem has its own validator" if decides else f"a {key} is for whole programs"
            )
            cause = f"not used, since {why}"
            loaded = loaded.noting(Note(NoteKind.UNUSED_HELPER, cause, paths[0]))
    return loaded.changed(
        **found, **({"interface": Interactive()} if "interactor" in found else {})
    )


def unused_helpers(sources: Mapping[str, str], folder: Path) -> list[Note]:
    """One that lies among the solutions may be for any of them. `sources` are by their stems."""
    return [
        Note(
            NoteKind.UNUSED_HELPER, f"used only with --{key}, or in the folder of tests", folder / x
        )
        for key in _DECIDING
        for x in filter(None, map(sources.get, _STEMS[key]))
    ]
