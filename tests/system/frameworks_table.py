#!/usr/bin/python3
"""Fails if a table of frameworks breaks its schema, or if the schema and the code that reads it differ in a key."""

import json
import re
from pathlib import Path

from jsonschema import Draft202012Validator

root = Path(__file__).resolve().parents[2]


def checked(name, reader, mistakes):
    table = json.loads((root / f"resources/data/{name}.json").read_text())
    schema = json.loads((root / f"resources/schemas/{name}.json").read_text())
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    validator.validate(table)
    for mistake in mistakes:
        wrong = {"frameworks": [{**table["frameworks"][0], **mistake}]}
        assert not validator.is_valid(wrong), f"the schema lets {mistake} pass"

    kinds = [kind for kind in schema["$defs"].values() if "properties" in kind]
    platforms = {"x86_64", "aarch64", "jetson"}
    documented = {key for kind in kinds for key in kind["properties"]} - platforms
    source = (root / reader).read_text()
    read = set(re.findall(r'(?:row(?:\[|\.contains\()|entryForRelease\()"(\w+)"', source)) | {"packages"}
    assert read == documented, f"only read: {read - documented}; only documented: {documented - read}"
    return table


table = checked("frameworks", "core/scan/python/frameworks.cpp", [{"preloder": "a"}, {"opens": "libcublas"}])
without_bounds = {"index": "cu126", "releases": "2.7", "code": "sm_50"}
builds = checked("builds", "core/cudnn/builds.cpp", [{"x86_64": [without_bounds]}])
assert {row["module"] for row in builds["frameworks"]} == {row["module"] for row in table["frameworks"]}

stems = {row["stem"] for row in json.loads((root / "resources/data/cuda_libraries.json").read_text())["libraries"]}
for framework in table["frameworks"]:
    unknown = {*framework.get("opens", []), *framework.get("opens_for_features", {})} - stems
    assert not unknown, f"{framework['name']} opens {unknown}, which cuda_libraries.json lacks"
