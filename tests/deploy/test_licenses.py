"""docs/licenses.md names all that a built table carries, and nothing that it has ceased to."""

import re
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, metadata

from packaging.utils import canonicalize_name

from tests.deploy.test_dependencies import EXTRAS, FROM_THE_PI, PROJECT, pins, requirements, with_theirs
from tests.support.process import ROOT

PAGE = (ROOT / "docs/licenses.md").read_text()
PACKAGES = PAGE.partition("## Python packages")[2].partition("\n## ")[0]
LISTED = {
    name: row.split("|")[1].strip()
    for row in PACKAGES.splitlines()
    if row.startswith("|")
    for name in re.findall(r"`(.+?)`", row)
}


def test_every_package_of_every_extra_is_listed_and_no_other():
    needed = with_theirs(requirements(*EXTRAS.keys() - {"test", "lint"}))
    assert {canonicalize_name(each.name) for each in needed} - {PROJECT["name"], *LISTED} == set()
    pinned = {canonicalize_name(pin.name) for pin in pins()}
    assert LISTED.keys() - pinned - FROM_THE_PI == {"mfrc522"}


def test_each_is_listed_under_the_license_that_it_declares():
    declared = {}
    for name in LISTED.keys() - FROM_THE_PI:
        with suppress(PackageNotFoundError):
            declared[name] = metadata(name)
    assert "fastapi" in declared
    for name, fields in declared.items():
        assert fields.get("License-Expression", LISTED[name]) == LISTED[name], name
        claims = " ".join([fields.get("License", "")[:100], *fields.get_all("Classifier", [])])
        assert "GPL" not in claims or "GPL" in LISTED[name], name


def test_every_vendored_file_is_listed():
    names = [path.name for path in (ROOT / "controller/web/static/vendor").glob("*.js")]
    assert names
    assert [name for name in names if f"`{name}`" not in PAGE] == []
