"""A cartridge dressed in stand-in media, and copies of it that are each changed in one way and share those media."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from .program import JsonObject

LINK_KEYS = ("target", "next_page", "success_page", "failure_page", "stage_page")


def dress(tools: Path, game: Path, out: Path, *options: str) -> Path:
    subprocess.run([sys.executable, tools / "dress.py", game, out, *options], check=True)
    return out


def read_game(cartridge: Path) -> JsonObject:
    return dict(json.loads((cartridge / "game.json").read_text(encoding="utf-8-sig")))


def copy_with(cartridge: Path, name: str, game: JsonObject) -> Path:
    copy = cartridge.with_name(name)
    shutil.copytree(cartridge, copy, copy_function=os.link, ignore=shutil.ignore_patterns("game.json"))
    (copy / "game.json").write_text(json.dumps(game, ensure_ascii=False), encoding="utf-8")
    return copy


def lit(cartridge: Path, pattern: str) -> Path:
    """With this light on its first page."""
    game = read_game(cartridge)
    game["pages"][game["start_page"]]["led_effect"] = {"type": pattern, "color": "blue"}
    return copy_with(cartridge, pattern, game)


def multiplied(cartridge: Path, times: int) -> Path:
    """With every page so many times over. Each link leads into the next copy, so that play visits them all."""
    game = read_game(cartridge)
    pages = game["pages"]

    def named(page_id: str, copy: int) -> str:
        return f"{page_id}_x{copy % times}" if copy % times and page_id != "game_over" else page_id

    def relinked(part: object, copy: int) -> object:
        if isinstance(part, list):
            return [relinked(item, copy) for item in part]
        if isinstance(part, dict):
            return {
                key: named(value, copy + 1) if key in LINK_KEYS and value in pages else relinked(value, copy)
                for key, value in part.items()
            }
        return part

    game["pages"] = {named(name, copy): relinked(page, copy) for copy in range(times) for name, page in pages.items()}
    larger = copy_with(cartridge, f"times-{times}", game)
    for media in [file for file in larger.rglob("*.*") if file.stem in pages and file.stem != "game_over"]:
        for copy in range(1, times):
            os.link(media, media.with_stem(named(media.stem, copy)))
    return larger


def crowded_stick(cartridge: Path, games: int) -> Path:
    """With so many copies, each under a title of its own."""
    game, stick = read_game(cartridge), cartridge.with_name("stick")
    # A file can have only so many links, and a dressed cartridge's files are already links to a few.
    original = Path(shutil.copytree(cartridge, cartridge.with_name("unlinked")))
    stick.mkdir()
    for number in range(games):
        name = f"game-{number:03}"
        copy_with(original, name, game | {"title": f"Game {number}"}).rename(stick / name)
    return stick
