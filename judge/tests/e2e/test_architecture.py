import re

from harness import ROOT

SOURCE = ROOT / "judge/src"


def test_includes_run_as_the_table_says():
    rows = re.findall(r"^\| `(\w+)` \|[^|]*\|([^|]*)\|$",
                      (ROOT / "docs/architecture.md").read_text(), re.MULTILINE)
    allowed = {}
    for module, uses in rows:
        allowed[module] = {module}.union(*(allowed[used] for used in re.findall(r"\w+", uses)))
    assert set(allowed) == {folder.name for folder in SOURCE.iterdir() if folder.is_dir()}
    assert [
        f"{file.relative_to(SOURCE)} includes {used}"
        for module in allowed
        for file in (SOURCE / module).rglob("*.[ch]*")
        for used in re.findall(r'#include "(\w+)/', file.read_text())
        if used not in allowed[module]
    ] == []


def test_only_the_platform_and_the_runner_include_system_headers():
    # Any other header that ends in .h is the system's.
    libraries = ("fmt/", "gumbo.h", "httplib.h", "iconv.h", "re2/", "unzip.h", "utf8proc.h",
                 "xxhash.h", "yaml-cpp/")
    exempt = {"platform", "runner", "servers", "stand_in"}
    assert [
        f"{file.relative_to(SOURCE)} includes {header}"
        for file in SOURCE.rglob("*.[ch]*")
        if file.relative_to(SOURCE).parts[0] not in exempt
        for header in re.findall(r"^#include <(.+\.h)>", file.read_text(), re.MULTILINE)
        if not header.startswith(libraries)
    ] == []
