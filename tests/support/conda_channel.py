"""Packs ./tree as a conda package, and adds it to a channel.

usage: conda_channel.py CHANNEL NAME VERSION [DEPENDENCY]...
The variable BUILD names its build.
"""

import hashlib
import json
import os
import platform
import shutil
import sys
import tarfile
from pathlib import Path

channel, name, version, *dependencies = sys.argv[1:]
subdir = "linux-" + platform.machine().replace("x86_64", "64")
tree = Path("tree")
build = os.environ.get("BUILD", "0")


def describe(file):
    content = b"" if file.is_symlink() else file.read_bytes()
    return {
        "_path": str(file.relative_to(tree)),
        "path_type": "softlink" if file.is_symlink() else "hardlink",
        "sha256": hashlib.sha256(content).hexdigest(),
        "size_in_bytes": len(content),
    }


paths = [describe(file) for file in sorted(tree.rglob("*")) if file.is_symlink() or file.is_file()]
record = {"name": name, "version": version, "build": build, "build_number": 0}
record.update(depends=dependencies, subdir=subdir)
(tree / "info").mkdir(parents=True)
(tree / "info/index.json").write_text(json.dumps(record))
(tree / "info/paths.json").write_text(json.dumps({"paths": paths, "paths_version": 1}))
(tree / "info/files").write_text("".join(entry["_path"] + "\n" for entry in paths))

for folder in (Path(channel, subdir), Path(channel, "noarch")):
    if not folder.exists():
        folder.mkdir(parents=True)
        (folder / "repodata.json").write_text(json.dumps({"info": {"subdir": folder.name}, "packages": {}}))
package = Path(channel, subdir, f"{name}-{version}-{build}.tar.bz2")
with tarfile.open(package, "w:bz2") as archive:
    for entry in tree.iterdir():
        archive.add(entry, entry.name)
shutil.rmtree(tree)

content = package.read_bytes()
record.update(size=len(content), md5=hashlib.md5(content).hexdigest(), sha256=hashlib.sha256(content).hexdigest())
listing = package.with_name("repodata.json")
repodata = json.loads(listing.read_text())
repodata["packages"][package.name] = record
listing.write_text(json.dumps(repodata))
