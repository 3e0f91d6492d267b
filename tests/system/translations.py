#!/usr/bin/env python3
"""Fails if a text of the sources lacks a translation, or a translation has lost a placeholder."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree


def placeholders(text):
    return set(re.findall(r"%[\dn]", text))


root = Path(__file__).resolve().parents[2]
faults = []
with tempfile.TemporaryDirectory() as scratch:
    for catalogue in (root / "translations").glob("*.ts"):
        fresh = shutil.copy(catalogue, scratch)
        only = ["-pluralonly"] * catalogue.stem.endswith("_en")
        update = [sys.argv[1], "-silent", "-no-obsolete", "-I", ".", "app", "core", *only, "-ts", fresh]
        subprocess.run(update, cwd=root, check=True)
        for message in ElementTree.parse(fresh).iter("message"):
            source, translation = message.findtext("source"), message.find("translation")
            for text in [form.text for form in translation] or [translation.text]:
                if translation.get("type") or not text or placeholders(text) != placeholders(source):
                    faults.append(f"{catalogue.name}: {source}")
sys.exit("\n".join(faults) or None)
