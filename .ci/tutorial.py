#!/usr/bin/env python3
"""Follows docs/adding-a-game.md in a crate outside the workspace, and checks that it ends at the example.

A block under a file's name is that file, or a diff to it. A console block is a command and its output.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE = ROOT / "crates/engine/examples/catch"
STEP = re.compile(r"^## (\d\. .*?)\n(.*?)(?=^## )", re.MULTILINE | re.DOTALL)
BLOCK = re.compile(r"^(?:`([^`\n]+)`\n\n)?```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def patched(text: str, diff: str) -> str:
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines()
        old = "".join(line[1:] + "\n" for line in lines if not line.startswith("+"))
        new = "".join(line[1:] + "\n" for line in lines if not line.startswith("-"))
        if text.count(old) != 1:
            sys.exit(f"this fits in {text.count(old)} places:\n{hunk}")
        text = text.replace(old, new)
    return text


def run(command: str, crate: Path) -> str:
    return subprocess.run(command, shell=True, cwd=crate, check=True, stdout=subprocess.PIPE, text=True).stdout


def follow(step: str, crate: Path) -> None:
    for name, kind, text in BLOCK.findall(step):
        if kind == "console":
            command, _, expected = text.removeprefix("$ ").partition("\n")
            printed = run(command, crate)
            if printed.strip() != expected.strip():
                sys.exit(f"{command} printed:\n{printed}")
        elif kind == "diff":
            (crate / name).write_text(patched((crate / name).read_text("utf-8"), text), "utf-8")
        else:
            (crate / name).write_text(text, "utf-8")
    subprocess.run(["cargo", "test", "--quiet"], cwd=crate, check=True)


def sources(folder: Path) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def main() -> None:
    os.environ.setdefault("CARGO_TARGET_DIR", str(ROOT / "target"))
    # No step waits for a frame, and the engine builds much sooner.
    os.environ.setdefault("CARGO_PROFILE_DEV_OPT_LEVEL", "0")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "arcade").symlink_to(ROOT)
        crate = Path(folder, "catch")
        (crate / "src").mkdir(parents=True)
        shutil.copy(ROOT / "Cargo.lock", crate)
        for title, step in STEP.findall((ROOT / "docs/adding-a-game.md").read_text("utf-8")):
            print(title, flush=True)
            follow(step, crate)
        if sources(crate / "src") != sources(EXAMPLE):
            subprocess.run(["diff", "-ru", crate / "src", EXAMPLE], check=False)
            sys.exit("the tutorial does not end at the example")


if __name__ == "__main__":
    main()
