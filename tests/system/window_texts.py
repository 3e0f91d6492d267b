#!/usr/bin/env python3
"""Fails if a text that the window can show names a flag or one of our commands, in any language."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

root = Path(__file__).resolve().parents[2]
with tempfile.TemporaryDirectory() as scratch:
    listing = Path(scratch, "window.ts")
    subprocess.run([sys.argv[1], "-silent", "-I", ".", "app/gui", "core", "-ts", listing], cwd=root, check=True)
    sources = {message.findtext("source") for message in ElementTree.parse(listing).iter("message")}
texts = set(sources)
for catalogue in (root / "translations").glob("*.ts"):
    for message in ElementTree.parse(catalogue).iter("message"):
        if message.findtext("source") in sources:
            texts.update(message.find("translation").itertext())
faults = sorted(text for text in texts if re.search(r"--[a-z]|(?<!\.)cudnn-setup [a-z]", text))
sys.exit("\n".join(faults) or (len(sources) < 500 and "the texts were not found") or None)
