"""Gathers all that is a solution's own from the folder where it lies, and nothing of another's."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from judge.formats import ownership, table
from judge.formats.building import folder_name, naming, new_problem
from judge.formats.data_folder import left_over, with_entries, with_pairs
from judge.formats.neighbours import TESTS_SUFFIX, Neighbours
from judge.formats.request import Request
from judge.formats.saved_settings import SETTINGS_FILE, unused_helpers, with_saved_settings
from judge.model.errors import InputError, display_path
from judge.model.notes import Note, NoteKind
from judge.workspace.case_files import Entry
from judge.workspace.loaded import STATEMENT, Loaded
from judge.workspace.pairs import Pair, find_pairs, renamed
from judge.workspace.text import read_prose
from judge.workspace.tree import first_foreign

# Without one of these words a source has no class or function, and no statement is read for it.
_MAY_DEFINE = re.compile(r"\b(?:class|struct|def|func\w*|fn|impl)\b")
_SAMPLE = re.compile(r"(?is)\binput\b[ #:0-9]*\n[\W_]*?\d.{0,2000}?\boutput\b[ #:0-9]*\n")


class Beside:
    def __init__(
        self, request: Request, neighbours: Neighbours, read_package: Callable[[Path], Loaded]
    ) -> None:
        assert request.solution
        self._request, self._solution = request, request.solution
        self._near, self._read_package = neighbours, read_package
        self._folder, self._stem = neighbours.folder, request.solution.path.stem
        self._key = self._stem.casefold()
        self._tests = self._folder / f"{self._stem}{TESTS_SUFFIX}"

    def load(self) -> Loaded | None:
        if package := self._package():
            return self.added_to(self._read_package(package))
        if self._solution.language == "rust":
            from judge.formats import cargo_compete

            if suite := cargo_compete.read(self._solution.path):
                suite = replace(suite, pairs_folder=self._tests)
                return self._with_tests(suite, *self._unnamed(suite))
        if stated := self._statement():
            return self._with_tests(stated, *self._unnamed(stated))
        taken, left_out = self._unnamed(None)
        page = self._page
        if not (self._has_own or taken or page.entries or self._tests.name in self._near.folders):
            return None
        notes = [*left_out, *self._commented_samples()]
        return _with_samples(self._with_tests(self._unstated(taken), taken, notes), page)

    def _commented_samples(self) -> Iterator[Note]:
        """Nothing in a program's own comment says where an output ends, so these are not run."""
        solution = self._solution
        if _SAMPLE.search(solution.source):
            from judge.languages.parsing import parse

            cause = "not run, since it is in a comment; `judge add` saves it as a test"
            for comment in parse(solution.source, solution.language).comments:
                if _SAMPLE.search(comment.text):
                    yield Note(NoteKind.TEST_LEFT_OUT, cause, solution.path, comment.line)

    def added_to(self, loaded: Loaded) -> Loaded:
        """A package's or a workspace's problem, with the tests named after the solution."""
        return self._with_tests(loaded, [], ()) if self._has_own else loaded

    def left_out_of(self, named: Loaded) -> Loaded:
        """A problem that the user named, with a note on the solution's tests that it lacks."""
        origins, own = named.problem.origins, set(filter(None, self._stored))
        with suppress(InputError):  # a folder that cannot be listed is not needed here
            own |= {self._folder / self._origin(pair) for pair in self._own_pairs}
        left = [display_path(x) for x in sorted(own) if not any(map(x.is_relative_to, origins))]
        why = "Not run, since --problem gives the tests"
        return named.noting(*naming(NoteKind.TEST_LEFT_OUT, why, left)) if left else named

    def without_cases(self) -> Loaded | None:
        """A problem to which `stress --save` can add a case. A class alone would do nothing."""
        return None if self._is_only_a_class else self._program()

    def where_we_looked(self, bundled: bool) -> str:
        stem, tests = self._stem, display_path(self._tests)
        among = "the bundled problems" if bundled else "the workspace's problems"
        lines = [
            "found no problem for it; name the problem with --problem.",
            "The judge looked for:",
            f"  - its folder, class or name among {among}",
            f"  - a statement in its comments, {stem}.md, README.md or question.md",
            f"  - tests such as {stem}.tests/1.in, {stem}_input1.txt, .cph/, test/ or in1.txt",
            *map(str, self._unnamed(None)[1]),
        ]
        if shared := self._near.pairs.get(""):
            home = display_path(self._home(shared[0]))
            lines.append(f"If they are this one's, pass --problem {home}/")
        lines.append(f"To give it a test, save {tests}/1.in and {tests}/1.ans.")
        starts = (self._key[: x.start()] for x in re.finditer("[-_.0-9]", self._key))
        if first_tries := list(filter(None, map(self._near.sources.get, starts))):
            name = display_path(self._folder / first_tries[-1])  # a.cpp, for a2.cpp or a_slow.py
            lines.append(f"If it solves the same problem as {name}, pass --problem {name}.")
        return "\n".join(lines)

    def _package(self) -> Path | None:
        """One that is named after the solution, or that the solution lies in."""
        named = [self._folder / self._stem] * (self._stem in self._near.folders)
        filed = (x.parent for x in self._solution.path.parents if x.name in table.SOLUTION_FOLDERS)
        return next(filter(table.is_package, [*named, self._folder, *filed]), None)

    def _statement(self) -> Loaded | None:
        """The one beside it, with the examples in its own comments."""
        if not _MAY_DEFINE.search(self._solution.source):
            return None
        errors: list[InputError] = []
        own = next(self._readings([self._solution.path], errors), None)
        paths = self._near.statements(self._stem)
        if own and self._near.sources.keys() - {self._key}:  # a README may be another's
            paths = [path for path in paths if path.stem == self._stem]
        beside = next(self._readings(paths, errors), None)
        if not (stated := beside or own):
            if errors and errors[0].path != self._solution.path:
                raise InputError(str(errors[0]), self._solution.path)  # among many, it fails one
            for error in errors:
                raise error
            return None
        if own and beside:
            stated = _with_examples(beside, own)
        # A mark of a plugin without examples, or a second translation, hides no example.
        unread = [] if beside else errors
        return stated.noting(*(Note(NoteKind.TEST_LEFT_OUT, x.cause, x.path) for x in unread))

    def _readings(self, paths: Sequence[Path], errors: list[InputError]) -> Iterator[Loaded]:
        for path in paths:
            try:
                if loaded := table.read_statement(path, path, replace(self._request, guessed=True)):
                    yield loaded
            except InputError as error:
                errors.append(error)

    @cached_property
    def _is_only_a_class(self) -> bool:
        if not re.search(r"\b(?:class|struct)\b", self._solution.source):
            return False
        from judge.languages.parsing import parse

        outline = parse(self._solution.source, self._solution.language)
        if not outline.classes or outline.is_program:
            return False
        from judge.languages.imports import local_files

        named = replace(self._request.toolchain, named_alone=True)  # a template may hold main
        headers = local_files(self._solution, named) if self._solution.language == "cpp" else {}
        return not any(parse(text, "cpp").is_program for text in headers.values())

    def _program(self) -> Loaded:
        title = self._folder.name if ownership.names_no_problem(self._stem) else self._stem
        problem = new_problem(folder_name(title), title, self._tests, origins=())
        statement = {STATEMENT: f"# {title}\n\nRead stdin and write stdout.\n"}
        return Loaded(problem, documents=statement, pairs_folder=self._tests)

    @cached_property
    def _page(self) -> Loaded:
        """The program as its statement describes it. Only one with its stem gives samples."""
        loaded, is_alone = self._program(), not self._near.sources.keys() - {self._key}
        for path in self._near.statements(self._stem):
            if path.suffix == ".json" or not (is_alone or path.stem == self._stem):
                continue
            from judge.formats import pasted, prose

            try:
                text = read_prose(path, table.MAX_STATEMENT_MIB)
            except InputError:  # one that is too long is no statement
                continue
            loaded = prose.allowing_what_page_allows(loaded, text)
            if path.stem != self._stem or self._is_only_a_class:
                return loaded
            try:
                page = pasted.read(text, path, replace(self._request, guessed=True))
            except InputError as error:
                return loaded.noting(Note(NoteKind.TEST_LEFT_OUT, error.cause, path, error.line))
            stated = {"name": loaded.problem.name, "folder": self._tests}
            return replace(page.changed(**stated), pairs_folder=self._tests) if page else loaded
        return loaded

    def _unstated(self, taken: list[Pair]) -> Loaded:
        """A problem of which nothing is known but its tests."""
        if pairs := [x for x in (*self._own_pairs, *taken) if x.answer and self._is_only_a_class]:
            from judge.formats.console import problem_of_pairs

            files = self._files_of(pairs)
            texts = [(files[x.input], files[x.answers[0]]) for x in pairs]
            return problem_of_pairs(texts, self._request)
        loaded = replace(self._page, entries=[])
        if self._stem in self._own_folders:
            return replace(loaded, pairs_folder=self._folder / self._stem)
        if taken and not self._has_own:
            return replace(loaded, pairs_folder=self._home(taken[0]))
        return loaded

    @cached_property
    def _own_folders(self) -> list[str]:
        names = self._near.own_folders.get(self._key, ())
        return [name for name in names if not table.is_package(self._folder / name)]

    @cached_property
    def _own_files(self) -> dict[str, Path]:
        return {k: x for name in self._own_folders for k, x in self._near.under(name).items()}

    @cached_property
    def _own_pairs(self) -> list[Pair]:
        return [*find_pairs(self._own_files), *self._near.pairs.get(self._key, ())]

    @cached_property
    def _stored(self) -> tuple[Path | None, Path | None]:
        """cph's file of tests, and CompetiTest's."""
        return self._near.cph_file(self._solution.path), self._near.testcases_files.get(self._key)

    @property
    def _has_own(self) -> bool:
        return bool(self._own_pairs) or any(self._stored)

    def _unnamed(self, stated: Loaded | None) -> tuple[list[Pair], Sequence[Note]]:
        """Of the tests that are not named after it: those that it takes, and notes on the rest."""
        near, has_own = self._near, bool(stated) or self._has_own
        found = near.pairs.get("", []) if has_own else near.of_no_problem
        if not (found := [pair for pair in found if not near.is_anothers(pair, self._key)]):
            return [], ()
        # Among classes, each has its own in a statement.
        owners = near.sources if stated else near.with_own_tests if has_own else ()
        rival = next((stem for stem in owners if stem != self._key), None)
        if rival or near.different_problems:
            names = [near.sources[rival]] if rival else near.different_problems
            why = f"Not run, since they may be for {' or '.join(names)}"
            return [], naming(NoteKind.TEST_LEFT_OUT, why, [pair.input for pair in found])
        notes: tuple[Note, ...] = ()
        if has_own:
            found, stale = ownership.without_redirected(found)
            notes += naming(
                NoteKind.TEST_LEFT_OUT, "Not run, since a redirect may have left", stale
            )
        taken = []
        for inside in (True, False):
            part = {near.inner(x): x for x in found if (near.inner(x) != x) == inside}
            taken += [part[x] for x in ownership.unowned(part, self._stem, in_tests_folder=inside)]
        others = sorted(pair.input for pair in {*found} - {*taken})
        why = "Not run, since their names are not this problem's"
        return taken, notes + naming(NoteKind.TEST_LEFT_OUT, why, others)

    def _home(self, pair: Pair) -> Path:
        top = pair.input.partition("/")[0]
        return self._folder / top if top in self._near.tests_folders else self._folder

    def _with_tests(self, loaded: Loaded, taken: list[Pair], notes: Sequence[Note]) -> Loaded:
        near, own = self._near, self._own_pairs
        origins = [self._folder / self._origin(pair) for pair in (*own, *taken)]
        cph, competitest = self._stored
        if loaded.problem.class_name:
            stored = [display_path(path) for path in (cph, competitest) if path]
            why = "Not run, since they are for a whole program"
            notes = (*notes, *naming(NoteKind.TEST_LEFT_OUT, why, stored))
            cph = competitest = None
        if cph:
            from judge.formats.companion import with_cph

            loaded = with_cph(loaded, cph)
        if competitest:
            from judge.formats.competitest import with_testcases

            loaded = with_testcases(loaded, competitest)
        origins += filter(None, (cph, competitest))
        homes = [x for x in near.tests_folders if any(y.input.startswith(f"{x}/") for y in taken)]
        homes += [x for x in self._own_folders if self._folder / x in (*origins, self._tests)]
        inner = {x for pair in own if "/" in (x := self._origin(pair)) and x != pair.input}
        for home in (*homes, *sorted(inner)):  # such as tests/a/
            inside = {k.removeprefix(f"{home}/"): path for k, path in near.under(home).items()}
            self._require_own(filter(None, [inside.get(SETTINGS_FILE)]))
            known = loaded.problem.programs
            loaded = with_saved_settings(loaded, inside, self._request)
            self._require_own(
                {*loaded.problem.programs} - {*known, *loaded.problem.interface.programs}
            )
            origins.append(self._folder / home)

        files = self._files_of([*own, *taken])
        for pairs, sure in ((own, True), (taken, False)):
            pairs, written = self._without_written(renamed(pairs, self._short_name))
            loaded = with_pairs(loaded.noting(*written), files, pairs, sure=sure)
        halves = near.halves.get(self._key, []) + (near.halves.get("", []) if taken else [])
        in_homes = {k: x for k, x in self._own_files.items() if k.partition("/")[0] in homes}
        shared = [x for pairs in near.pairs.values() for x in pairs] if taken else []
        for home in filter(homes.__contains__, near.tests_folders):
            in_homes |= near.under(home)
        loose = any("/" not in pair.input for pair in (*own, *taken))
        return loaded.noting(
            *notes,
            *left_over(in_homes, own + shared, [x for x in halves if x not in in_homes]),
            *(unused_helpers(near.sources, near.folder) if loose else ()),
        ).changed(origins=tuple(dict.fromkeys([*loaded.problem.origins, *origins])))

    def _files_of(self, pairs: list[Pair]) -> dict[str, Path]:
        names = (name for pair in pairs for name in (pair.input, *pair.answers))
        files = {name: self._own_files.get(name) or self._near.shared_files[name] for name in names}
        self._require_own(files.values())
        return files

    def _require_own(self, paths: Iterable[Path]) -> None:
        if foreign := first_foreign(paths, self._folder):
            cause = (
                f"{display_path(foreign)} leads out of its folder or to a hidden file, and what "
                "lies beside a solution may be a stranger's; put a copy in the folder"
            )
            raise InputError(cause, self._solution.path)

    def _without_written(self, pairs: list[Pair]) -> tuple[list[Pair], list[Note]]:
        """A file that the solution names, as in freopen("output.txt", …), holds its last output."""
        source = self._solution.source
        if not (written := {x for pair in pairs for x in pair.answers if x in source}):
            return pairs, []
        from judge.languages.parsing import parse

        written &= parse(source, self._solution.language).strings
        kept = [replace(p, answers=tuple(x for x in p.answers if x not in written)) for p in pairs]
        why = "is no answer, since the solution names it."
        return kept, [Note(NoteKind.ASSUMPTION, f"{name} {why}") for name in sorted(written)]

    def _origin(self, pair: Pair) -> str:
        top, _, rest = pair.input.partition("/")
        inner = rest.partition("/")[0]
        is_own = top in self._near.tests_folders and ownership.is_named_after(inner, self._stem)
        return f"{top}/{inner}" if is_own else top

    def _short_name(self, pair: Pair) -> str:
        name = self._near.inner(pair).name
        if not ownership.is_named_after(name, self._stem):
            return name
        rest = name.partition("/")[2] if "/" in name else name[len(self._stem) + 1 :]
        return rest.strip() or name


def _with_examples(stated: Loaded, own: Loaded) -> Loaded:
    """Two statements may name the parameters differently, and repeat each other's examples."""
    interface, entries, notes = stated.problem.interface, [], list(own.problem.notes)
    known = [(entry.case.args, entry.case.expected) for entry in stated.entries]
    for entry in own.entries:
        case, values = entry.case, (entry.case.args or {}).values()
        try:
            args = interface.conform_args(dict(zip(interface.signature.names, values, strict=True)))
            expected = interface.conform_answer(case.expected, args)
        except ValueError as error:
            cause = f"{case.id} does not fit the statement beside the file: {error}"
            notes.append(Note(NoteKind.UNREADABLE_EXAMPLE, cause, case.path, case.line))
            continue
        if (args, expected) not in known:
            name = case.id.replace("/", "/comment-", 1)
            entries.append(
                replace(entry, case=replace(case, id=name, args=args, expected=expected))
            )
    origins = (*stated.problem.origins, *own.problem.origins)
    fresh = (note for note in notes if note not in stated.problem.notes)
    return with_entries(stated.noting(*fresh).changed(origins=origins), entries)


def _with_samples(loaded: Loaded, page: Loaded) -> Loaded:
    """Those that are not saved among its tests too."""
    if not page.entries:
        return loaded
    from judge.formats.saving import find_case

    fresh = [entry for entry in page.entries if not find_case(loaded, entry.case)]
    renumbered = (replace(x.case, id=x.case.id.replace("samples/", "page/")) for x in fresh)
    return with_entries(loaded, list(map(Entry, renumbered)))
