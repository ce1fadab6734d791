#!/usr/bin/env python3
"""Fails if sibling modules of a Rust crate import each other, directly or through others.

Usage: import_cycles.py SRC_FOLDER...

A module counts with all its submodules, and test code does not count.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]

NOT_CODE = re.compile(r'//[^\n]*|\'\\?"\'|"(?:\\.|[^"\\])*"', re.DOTALL)
INLINE_TESTS = re.compile(r"^#\[cfg\(test\)\]\nmod \w+ \{.*", re.DOTALL | re.MULTILINE)
USE = re.compile(r"\buse ([^;]+);")
INLINE_PATH = re.compile(r"\b(?:crate|super)(?:::\w+)+")
INNERMOST_GROUP = re.compile(r"([\w:]*)\{([^{}]*)\}")


def paths_in(code: str) -> Iterator[Module]:
    """Every path that the code imports, or spells out from `crate` or `super`."""

    def flatten(group: re.Match[str]) -> str:
        return ",".join(
            group[1] + leaf.strip() for leaf in group[2].split(",") if leaf.strip()
        )

    for tree in USE.findall(code):
        while INNERMOST_GROUP.search(tree):
            tree = INNERMOST_GROUP.sub(flatten, tree)
        for path in tree.split(","):
            yield tuple(path.split(" as ")[0].removesuffix("::self").split("::"))
    for path in INLINE_PATH.findall(USE.sub("", code)):
        yield tuple(path.split("::"))


def read_crate(root: Path) -> dict[Module, list[Module]]:
    """Each module's imports, as paths from the crate's root."""
    imports: dict[Module, list[Module]] = {}
    for file in sorted(root.rglob("*.rs")):
        parts = file.relative_to(root).with_suffix("").parts
        module = parts[:-1] if parts[-1] in ("mod", "lib") else parts
        if "tests" not in module:
            code = NOT_CODE.sub(
                "", INLINE_TESTS.sub("", file.read_text(encoding="utf-8"))
            )
            imports[module] = [absolute(module, path) for path in paths_in(code)]
    return imports


def absolute(module: Module, path: Module) -> Module:
    if path[0] == "crate":
        return path[1:]
    ups = path.count("super")
    return module[: len(module) - ups] + path[ups:]


def owner(
    crate: dict[Module, list[Module]], path: Module, seen: Sequence[Module] = ()
) -> Module:
    """The module that defines what the path names, behind any re-exports."""
    depth = max(depth for depth in range(len(path) + 1) if path[:depth] in crate)
    module, name = path[:depth], path[depth : depth + 1]
    seen = [*seen, path]
    sources = [
        other for other in crate[module] if other[-1:] == name and other not in seen
    ]
    if not sources or sources[0][: depth + 1] == path[: depth + 1]:
        return module
    return owner(crate, sources[0], seen)


def cycles(crate: dict[Module, list[Module]]) -> Iterator[str]:
    """One cycle for each folder that has any."""
    folders: dict[Module, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for module, paths in crate.items():
        for path in paths:
            for depth, (ours, theirs) in enumerate(
                zip(module, owner(crate, path), strict=False)
            ):
                if ours != theirs:
                    folders[module[:depth]][theirs].add(ours)
                    break
    for folder, importers in folders.items():
        try:
            TopologicalSorter(importers).prepare()
        except CycleError as error:
            yield f"{'/'.join(folder) or '.'}: {' -> '.join(error.args[1])}"


if __name__ == "__main__":
    found = [
        f"{root}/{cycle}"
        for root in sys.argv[1:]
        for cycle in cycles(read_crate(Path(root)))
    ]
    sys.exit("\n".join(["These modules import each other:", *found]) if found else 0)
