"""What the check of layers cannot see."""

import re
from collections import Counter
from graphlib import TopologicalSorter

import grimp

from tests.conftest import REPOSITORY

# These run outside the judge, and repeat some of its names on purpose.
STAND_ALONE = {"python_driver", "adapter"}


def test_imports_form_no_circle():
    graph = grimp.build_graph("judge", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


def test_no_two_classes_share_a_name():
    paths = (x for x in (REPOSITORY / "judge").rglob("*.py") if STAND_ALONE.isdisjoint(x.parts))
    names = Counter(name for x in paths for name in re.findall(r"(?m)^class (\w+)", x.read_text()))
    assert [name for name, count in names.items() if count > 1] == []
