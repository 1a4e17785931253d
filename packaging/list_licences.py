#!/usr/bin/env python3
"""Prints the licences of the program and of all that is linked into it or embedded in it, on any system."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TOP = Path(__file__).resolve().parents[1]
TARGETS = [
    "aarch64-unknown-linux-gnu",
    "x86_64-unknown-linux-gnu",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "wasm32-unknown-unknown",
]
# For a crate that names its licence, but leaves the text out.
STANDARD_TEXTS = Path("/usr/share/common-licenses")
LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)


@dataclass(frozen=True)
class Part:
    title: str
    files: list[Path]


def output(*command: str) -> str:
    return subprocess.run(command, cwd=TOP, check=True, stdout=subprocess.PIPE, text=True).stdout


def licence_files(folder: Path) -> list[Path]:
    """At any depth, since a crate may carry another project's source, as the one for QuickJS does."""
    files = (file for file in folder.rglob("*") if file.is_file() and file.suffix not in (".rs", ".js", ".py"))
    return sorted(file for file in files if any(map(LICENCE_FILE.match, file.relative_to(folder).parts)))


def crates() -> Iterator[Part]:
    targets = [f"--target={target}" for target in TARGETS]
    tree = output("cargo", "tree", "--locked", "--workspace", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    for crate in json.loads(output("cargo", "metadata", "--locked", "--format-version=1"))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            authors = ", ".join(crate["authors"]) or "its authors"
            title = f"{crate['name']} {crate['version']} ({crate['license']}), by {authors}, {crate['repository']}"
            standard = [file for file in STANDARD_TEXTS.glob("*") if file.name == crate["license"]]
            yield Part(title, licence_files(Path(crate["manifest_path"]).parent) or standard)


def parts() -> Iterator[Part]:
    yield Part("dm-console (MIT)", [TOP / "LICENSE"])
    yield Part("Rust's standard library (MIT OR Apache-2.0), https://github.com/rust-lang/rust", [])
    for file in sorted((TOP / "assets/fonts/licences").iterdir()):
        yield Part(f"The typeface {file.stem}", [file])
    for module in map(Path, output("npm", "--prefix=web", "ls", "--omit=dev", "--all", "--parseable").splitlines()[1:]):
        yield Part(f"{module.name}, in the web pages", licence_files(module))
    yield Part(
        "LAME, the workbench's MP3 encoder (LGPL-2.0-or-later), https://lame.sourceforge.io",
        [STANDARD_TEXTS / "LGPL-2"],
    )
    yield from crates()


def main() -> None:
    users: dict[str, list[str]] = defaultdict(list)
    for part in parts():
        texts = {file.read_text(errors="replace").strip() for file in part.files}
        for text in sorted(texts) or [
            "These come with no text of their own. Their licences are among the others here."
        ]:
            users[text].append(part.title)
    sections = ("".join(f"== {title}\n" for title in titles) + f"\n{text}\n" for text, titles in users.items())
    sys.stdout.write("dm-console, and all that it is built with\n\n" + "\n\n".join(sections))


if __name__ == "__main__":
    main()
