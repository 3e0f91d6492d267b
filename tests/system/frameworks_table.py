#!/usr/bin/python3
"""Fails if frameworks.json breaks its schema, or if the schema and the code that reads the table differ in a key."""

import json
import re
from pathlib import Path

from jsonschema import Draft202012Validator

root = Path(__file__).resolve().parents[2]
table = json.loads((root / "resources/data/frameworks.json").read_text())
schema = json.loads((root / "resources/schemas/frameworks.json").read_text())
Draft202012Validator.check_schema(schema)
validator = Draft202012Validator(schema)
validator.validate(table)

first = table["frameworks"][0]
for mistake in ({"preloder": "a"}, {"opens": "libcublas"}, {"others": [{"want": "a", "cuda": 12, "oldest": "7.0"}]}):
    assert not validator.is_valid({"frameworks": [{**first, **mistake}]}), f"the schema lets {mistake} pass"

keys = schema["$defs"]["framework"]["properties"]
documented = {*keys, *keys["others"]["items"]["properties"]}
source = (root / "core/scan/python/frameworks.cpp").read_text()
read = set(re.findall(r'(?:(?:row|other)(?:\[|\.contains\()|entryForRelease\()"(\w+)"', source)) | {"packages"}
assert read == documented, f"only read: {read - documented}; only documented: {documented - read}"

stems = {row["stem"] for row in json.loads((root / "resources/data/cuda_libraries.json").read_text())["libraries"]}
for framework in table["frameworks"]:
    unknown = {*framework.get("opens", []), *framework.get("opens_for_features", {})} - stems
    assert not unknown, f"{framework['name']} opens {unknown}, which cuda_libraries.json lacks"
