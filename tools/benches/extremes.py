"""Games that are as large as a limit allows in one direction, or larger. Each function fills a new folder."""

import json
import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from .program import ROOT

MIB = 1 << 20
ENDLESS_CALL = "Array.prototype.reverse.call({length: 2 ** 52});"
HOARD = "const all = []; for (;;) all.push('x'.repeat(1 << 20) + all.length);"
EXIF_ORIENTATION = 0x0112

Maker = Callable[[Path], None]
# From a number of pages, and about how many bytes they come to.
StoryMaker = Callable[[int, int, Path], None]


def write(folder: Path, name: str, text: str) -> Path:
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def prose(pages: int, size: int) -> str:
    sentence = "The stair goes on down. "
    return sentence * max(1, (size // pages - 90) // len(sentence))


def cartridge(pages: int, size: int, folder: Path) -> None:
    text = prose(pages, size)
    ring = {f"p{n}": {"text": text, "choices": [{"text": "On", "target": f"p{(n + 1) % pages}"}]} for n in range(pages)}
    write(folder, "game.json", json.dumps({"start_page": "p0", "font_file": "own.ttf", "pages": ring}))


def choices_story(pages: int, size: int, folder: Path) -> None:
    text = prose(pages, size)
    ring = {f"p{n}": {"text": text, "choices": [{"label": "On", "next": f"p{(n + 1) % pages}"}]} for n in range(pages)}
    meta = {"id": "stair", "title": "Stair", "version": "1", "author": "Nobody", "start_node": "p0"}
    write(folder, "story.json", json.dumps({"meta": meta, "nodes": ring}))


def spindle_world(pages: int, size: int, folder: Path, opening: str = "") -> None:
    """One area, with a storylet for each further page."""
    write(folder, "content/rules.md", "---\nstart_area: stair\nask_name: false\n---\n")
    write(folder, "content/areas/stair.md", "---\nname: Stair\n---\nDark.\n")
    storylet = f"---\narea: stair\nbranches:\n  Go:\n    success: {{}}\n---\n{opening}\n{prose(pages, size)}\n## Go\n"
    for n in range(1, pages):
        write(folder, f"content/storylets/p{n}.md", storylet)


def flag_cartridge(pages: int, folder: Path) -> None:
    """Each page may set a flag of its own, and the last tests them all, so that every page doubles the states."""

    def choices(n: int) -> list[object]:
        if n == pages - 1:
            return [{"target": "end"}, *({"target": "end", "requires_flags": [f"f{flag}"]} for flag in range(n))]
        return [{"target": f"p{n + 1}", "set_flags": {f"f{n}": True}}, {"target": f"p{n + 1}"}]

    row = {f"p{n}": {"text": "A lever.", "choices": choices(n)} for n in range(pages)}
    write(folder, "game.json", json.dumps({"start_page": "p0", "pages": row | {"end": {"text": "The end."}}}))


def flag_story(pages: int, folder: Path) -> None:
    """The same, as a Choices Matter story."""

    def choices(n: int) -> list[object]:
        last = {"label": "Out", "next": "end"}
        on = {"label": "On", "next": f"p{n + 1}"}
        if n == pages - 1:
            return [last, *(last | {"requires": {f"f{flag}": True}} for flag in range(n))]
        return [on | {"sets": {f"f{n}": True}}, on]

    row = {f"p{n}": {"text": "A lever.", "choices": choices(n)} for n in range(pages)}
    meta = {"id": "levers", "title": "Levers", "version": "1", "author": "Nobody", "start_node": "p0"}
    end = {"text": "The end.", "choices": [], "is_ending": True, "ending_type": "good"}
    write(folder, "story.json", json.dumps({"meta": meta, "nodes": row | {"end": end}}))


def with_extra(value: str, folder: Path) -> None:
    """With a key that nothing reads."""
    write(folder, "game.json", f'{{"pages": {{"start": {{"choices": [{{"target": "start"}}]}}}}, "_x": {value}}}')


def with_rules(line: str, folder: Path) -> None:
    spindle_world(2, 0, folder)
    write(folder, "content/rules.md", f"---\nstart_area: stair\n{line}\n---\n")


def with_sparse(name: str, size: int, folder: Path) -> None:
    cartridge(2, 0, folder)
    os.truncate(write(folder, name, "{"), size)


def with_pictures(
    extension: str, mode: str, width: int, folder: Path, options: dict[str, object] | None = None
) -> None:
    """On the first three pages, so that fetching ahead is tried too. Each is 5,000 high, and to be turned."""
    cartridge(3, 0, folder)
    first, exif = write(folder, f"images/p0.{extension}", ""), Image.Exif()
    exif[EXIF_ORIENTATION] = 6
    Image.new(mode, (width, 5000), "#008080c0").save(first, None, exif=exif, method=0, **options or {})
    for page in ("p1", "p2"):
        os.link(first, first.with_stem(page))


def with_interlaced_png(folder: Path) -> None:
    """Pillow cannot write one."""
    cartridge(2, 0, folder)
    source = ["-f", "lavfi", "-i", "color=teal:s=10000x5000", "-frames:v", "1", "-pix_fmt", "rgba", "-flags", "+ildct"]
    subprocess.run(["ffmpeg", "-v", "error", "-y", *source, write(folder, "images/p0.png", "")], check=True)


def with_thin_bezel(width: int, folder: Path) -> None:
    cartridge(2, 0, folder)
    Image.new("RGBA", (width, 1), "teal").save(write(folder, "bezels/fantasy_bezel.png", ""))


def with_font(size: int, folder: Path) -> None:
    cartridge(2, 0, folder)
    os.truncate(shutil.copyfile(ROOT / "assets" / "fonts" / "DejaVuSans.ttf", write(folder, "fonts/own.ttf", "")), size)


def with_element(code: str, folder: Path) -> None:
    spindle_world(2, 0, folder, opening="```ui\ncomponent: toy\n```\n")
    write(folder, "content/components/toy.js", f"export default function () {{ {code} }}")
