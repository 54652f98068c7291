"""Turns the addresses that crash.c and sampler.h send into the solution's own lines."""

import os
import re
import shutil
import struct
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from judge.languages.compiler import Compiler
from judge.languages.native.compilation import Compilation
from judge.languages.runner import MissingTool, shown
from judge.model.problem import MIB
from judge.model.profile import Sample
from judge.sandbox.policy import Budget
from judge.sandbox.process import run_confined

_BUDGET = Budget(cpu_s=10, wall_s=20, memory_bytes=1024 * MIB, printed_bytes=256 * MIB)
_FRAME = re.compile(r"(?m)^(.*)\n(.*):(\d+)(?: \(discriminator \d+\))?$")
_SHOWN = 8
_MOST_ADDRESSES = 20_000


class _Frame(NamedTuple):
    file: str
    line: int
    function: str


def own_texts(built: Compilation) -> dict[str, str]:
    headers = {path.name: shown(text) for path, text in built.headers.items()}
    return {built.file_name: shown(built.submission.source), **headers}


def _own_frames(
    built: Compilation, product: Path, addresses: Iterable[int]
) -> dict[int, list[_Frame]]:
    """Those at each address, innermost first. Inlining makes several."""
    folders = os.pathsep.join([str(built.compiler.program.parent), os.defpath])
    if not (tool := shutil.which("addr2line", path=folders) or shutil.which("addr2line")):
        raise MissingTool("addr2line is not installed; get it with `apt install binutils`")
    asked = list(dict.fromkeys(addresses))[:_MOST_ADDRESSES]
    if not asked:
        return {}
    # Confined, since the solution decides what is in the file.
    policy = Compiler(Path(tool), built.submission.toolchain).policy([product])
    said = run_confined([tool, "-aCfie", str(product), *map(hex, asked)], policy, _BUDGET).stdout
    texts, answers = (
        own_texts(built),
        re.split(r"(?m)^0x[0-9a-f]+\n", said.decode(errors="replace")),
    )
    return {
        address: [
            _Frame(os.path.basename(path), int(number), function)
            for function, path, number in _FRAME.findall(answer)
            if os.path.basename(path) in texts and int(number) and not path.startswith("/usr/")
        ]
        for address, answer in zip(asked, answers[1:], strict=False)
    }


def source_lines(built: Compilation, product: Path, payload: bytes) -> list[tuple[str, str]]:
    """Each of its own frames, innermost first, as `file:line` and as an entry in a traceback."""
    addresses = struct.unpack_from(f"<{min(len(payload) // 8, 64)}Q", payload)
    try:
        found, texts = _own_frames(built, product, addresses), own_texts(built)
    except MissingTool:
        return []
    frames: list[tuple[str, str]] = []
    for name, number, function in (each for at in addresses for each in found.get(at, ())):
        line = "".join(texts[name].split("\n")[number - 1 : number]).strip()[:200]
        where = f"{name}:{number}"
        frame = where, f"{where} in {function.partition('(')[0][:200]}\n  {line}"
        frames += [frame] if frame not in frames[-1:] else []
    return frames[:_SHOWN]


def sampled_lines(built: Compilation, product: Path, written: bytes) -> list[Sample]:
    addresses = struct.unpack_from(f"<{len(written) // 8}Q", written)
    found = _own_frames(built, product, filter(None, addresses))
    samples: list[Sample] = []
    stack: list[_Frame] = []
    for address in addresses:
        stack += found.get(address, ())
        if not address:
            samples += (Sample(frame.file, frame.line) for frame in stack[:1])
            stack = []
    return samples
