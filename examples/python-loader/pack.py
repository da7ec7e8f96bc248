"""Reads a pack's folder."""

import hashlib
import json
from pathlib import Path


class Fault(Exception):
    """Something that a pack claims is not so."""


def require(holds, cause):
    if not holds:
        raise Fault(cause)


def inside(folder, path):
    found = (folder / path).resolve()
    require(found.is_relative_to(folder.resolve()), f'"{path}" leaves the pack')
    return found


class Pack:
    def __init__(self, folder):
        root = Path(folder)
        self.brand = json.loads((root / "brand.json").read_bytes())
        content = self.brand["content"]
        self.folder = inside(root, "public" + content["stagesDir"])
        self.catalog = json.loads((self.folder / "catalog.json").read_bytes())
        require(self.catalog["formatVersion"] == 1, "the format version is not 1")
        self.entries = self.catalog["stages"]
        self.has_walks = self.catalog.get("hasWalks", False)
        require(len(self.entries) == content["stageCount"], "stageCount is not the catalogue's")
        if "chapters" in self.catalog:
            listed = [each for chapter in self.catalog["chapters"] for each in chapter["stages"]]
            ids = [entry["id"] for entry in self.entries]
            require(listed == ids, "the chapters do not list the stages in play order")

    def stage(self, entry):
        data = inside(self.folder, entry["file"]).read_bytes().replace(b"\r\n", b"\n")
        checksum = hashlib.sha256(data).hexdigest()
        require(checksum == entry["sha256"], "the checksum is not the catalogue's")
        stage = json.loads(data)
        for name in ("id", "kind"):
            require(stage[name] == entry[name], f"the {name} is not the catalogue's")
        for field in self.catalog.get("fields", []):
            require(field["name"] in stage, f'the field "{field["name"]}" is missing')
        return stage
