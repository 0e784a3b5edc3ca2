"""What the source needs is declared, and what is declared is installed at a pinned version."""

import ast
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import PackageNotFoundError, packages_distributions, requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.process import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
EXTRAS = PROJECT["optional-dependencies"]
OURS = {"controller", "engines", "firmware", "tests", "benchmarks"}
FROM_THE_PI = {"evdev", "spidev"}
# Modules that may not be installed here, so that their package cannot be looked up.
OPTIONAL = {"piper": "piper-tts", "evdev": "evdev", "PIL": "pillow", "cv2": "opencv-python-headless"}
# The installers pin these themselves, to leave out what they require.
WITHOUT_REQUIREMENTS = {"mfrc522", "pirc522"}


def requirements(*extras):
    return [Requirement(line) for line in PROJECT["dependencies"] + [r for e in extras for r in EXTRAS[e]]]


def modules_named(source):
    """In an import, in a call that loads one by name, or as one of uvicorn's back ends."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names):
                yield from (name.name for name in names)
            case ast.ImportFrom(module, level=0):
                yield module
            case ast.Call(ast.Name(call) | ast.Attribute(attr=call), [ast.Constant(module)]):
                if call in ("import_module", "find_spec"):
                    yield module
            case ast.keyword("ws" | "http" | "loop", ast.Constant(str(back_end))):
                yield back_end.partition("-")[0]


def undeclared(sources, declared):
    names = {canonicalize_name(requirement.name) for requirement in declared}
    packages = packages_distributions() | {module: [name] for module, name in OPTIONAL.items()}
    modules = {module.partition(".")[0] for source in sources for module in modules_named(source)}
    return sorted(
        module
        for module in modules - sys.stdlib_module_names - OURS - WITHOUT_REQUIREMENTS
        if names.isdisjoint(map(canonicalize_name, packages.get(module, [module])))
    )


def sources(*folders):
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    return [path.read_text() for path in paths]


def pins():
    lines = (ROOT / "deploy/constraints.txt").read_text().splitlines()
    return [Requirement(line) for line in lines if not line.startswith("#")]


def with_theirs(wanted, extras=("",)):
    """Also all that they require on this machine, as far as they are installed."""
    for requirement in wanted:
        if not requirement.marker or any(requirement.marker.evaluate({"extra": each}) for each in extras):
            yield requirement
            try:
                theirs = [] if requirement.name == PROJECT["name"] else requires(requirement.name) or []
            except PackageNotFoundError:
                continue
            yield from with_theirs(map(Requirement, theirs), ("", *requirement.extras))


def test_the_product_declares_every_package_that_it_names():
    for_users = EXTRAS.keys() - {"test", "lint", "learn"}
    assert undeclared(sources("controller", "engines"), requirements(*for_users)) == []


def test_the_tests_and_benchmarks_declare_theirs():
    assert undeclared(sources("tests", "benchmarks"), requirements(*EXTRAS)) == []


def test_a_package_that_only_comes_with_another_is_noticed():
    source = "from pluggy import Result\nimport_module('click')\nConfig(ws='wsproto')\nimport serial.tools"
    assert undeclared([source], requirements()) == ["click", "pluggy", "wsproto"]


def test_every_dependency_is_pinned_to_a_version_that_fits():
    versions = {}
    for pin in pins():
        [exact] = pin.specifier
        assert (exact.operator, pin.url) == ("==", None), pin
        if not pin.marker or pin.marker.evaluate():
            versions[canonicalize_name(pin.name)] = exact.version
    unpinned = {
        str(requirement)
        for requirement in with_theirs(requirements(*EXTRAS))
        if (name := canonicalize_name(requirement.name)) not in {*FROM_THE_PI, PROJECT["name"]}
        and not (name in versions and versions[name] in requirement.specifier)
    }
    assert not unpinned, "Run deploy/pin"


def test_the_pins_name_no_host_or_path():
    text = (ROOT / "deploy/constraints.txt").read_text()
    assert not re.search(r"://|(^|\s)/|^-", text, re.MULTILINE)


@pytest.mark.parametrize("changed", ["deploy/constraints.txt", "pyproject.toml"])
def test_run_installs_from_the_pins_and_again_only_after_a_change(changed, tmp_path):
    """A script stands in for uv, and notes how it is called."""
    shutil.copytree(ROOT / "deploy", tmp_path / "deploy")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    programs, calls = tmp_path / ".venv/bin", tmp_path / "calls"
    programs.mkdir(parents=True)
    for name, script in {"python": "", "tablecrier": "", "uv": f'echo "$*" >>"{calls}"'}.items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (programs / name).chmod(0o755)

    def installs():
        environment = os.environ | {"PATH": f"{programs}:{os.environ['PATH']}"}
        subprocess.run([tmp_path / "deploy/run"], env=environment, check=True, capture_output=True)
        return calls.read_text().count("--constraint deploy/constraints.txt")

    assert [installs(), installs()] == [1, 1]
    with (tmp_path / changed).open("a") as file:
        file.write("# changed\n")
    assert installs() == 2
