"""Makes a stdio problem of a package."""

import re

from judge.formats.draft import Draft, Request, folder_name, tidy
from judge.formats.polygon.descriptor import Element, read_descriptor
from judge.formats.polygon.groups import read_groups
from judge.formats.polygon.programs import add_helpers, add_solutions
from judge.formats.polygon.statement import add_statement, read_title
from judge.formats.polygon.tests import read_tests, with_inputs
from judge.formats.tree import Tree
from judge.model.quantities import parse_mebibytes, parse_seconds

_STREAMS = ("", "stdin", "stdout")


def read(tree: Tree, request: Request) -> Draft:
    root = read_descriptor(tree)
    judging = root.one("judging")
    _refuse_what_cannot_be_judged(root)
    testsets = {testset.get("name"): testset for testset in judging.all("testset")}
    testset = testsets.get("tests") or judging.one("testset")
    own_name = re.sub(r"(?i)(?:-[0-9]+)?(?:\$\w+)?\.zip$", "", tree.origin.resolve().name)
    name = root.get("short-name") or own_name
    limits = {
        "time": tidy(testset.one("time-limit").parsed(lambda x: parse_seconds(f"{x}ms"))),
        "memory": tidy(testset.one("memory-limit").parsed(lambda x: parse_mebibytes(f"{x}b"))),
    }
    draft = Draft(
        request.name or folder_name(name),
        {"title": read_title(root) or name, "stdio": True, "limits": limits},
    )
    for side in ("input", "output"):
        if (file := judging.get(f"{side}-file")) not in _STREAMS:
            draft.settings[f"{side}_file"] = file
    add_helpers(draft, root, tree, request.toolchain)

    tests = read_tests(testset, tree)
    if groups := read_groups(root, testset, tests):
        draft.settings["groups"] = groups
    add_solutions(draft, root, tree, request.toolchain)
    unanswered = next((test for test in tests if not test.answer), None)
    if unanswered and not any(name.startswith("reference.") for name in draft.problem):
        cause = "has no answer, and there is no main solution that the judge can run"
        raise unanswered.element.error(f"test {unanswered.number} {cause}")
    tests = with_inputs(tests, root, tree, request.toolchain)
    draft.add_pairs("tests", {test.name: (test.input, test.answer) for test in tests if test.input})
    samples = [(x.input, x.answer) for x in tests if x.input and x.element.get("sample") == "true"]
    add_statement(draft, tree, [] if "interactor" in draft.settings else samples)
    if others := [name for name, each in testsets.items() if each is not testset]:
        draft.warnings.append(f"These testsets are left out: {', '.join(others)}.")
    return draft


def _refuse_what_cannot_be_judged(root: Element) -> None:
    def refusal(element: Element, what: str) -> Exception:
        return element.error(f"the judge cannot judge {what} yet, so this package is refused")

    if (judging := root.one("judging")).get("run-count") not in ("", "1"):
        raise refusal(judging, "Polygon's problems that run a solution twice")
    for resource in root.all("files/resources/file"):
        if any(asset.get("name") == "solution" for asset in resource.all("assets/asset")):
            raise refusal(resource, "problems that build a grader into the solution")
    if (checker := root.first("assets/checker")) and checker.get("type") not in ("", "testlib"):
        raise refusal(checker, f"checkers of the type {checker.get('type')}")
