"""Times the console beside a pygame page viewer, on one cartridge and in one run, and prints a Markdown table."""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from .program import PROGRAM, ROOT, TARGET, Words, bench, json_of
from .table import row
from .variations import dress, lit, multiplied

FONT = ROOT / "assets" / "fonts" / "Spectral_500Medium.ttf"
READING_MS = 300
STARTS = 21
IDLE_SECONDS = 10
SLOW_READ_MICROSECONDS = 200_000
FRAME_BUDGET_MS = 3.0
OTHER_GAMES = ("builtin:the-thaw-bell", "builtin:the-moth-who-ate-tuesday", "builtin:the-stray-cloud")


@dataclass(frozen=True)
class Spread:
    count: int
    median_ms: float
    p99_ms: float
    worst_ms: float


@dataclass(frozen=True)
class Turns:
    spread: Spread
    before_the_picture: int
    frames: dict[str, Spread]
    peak_mib: float


@dataclass(frozen=True)
class Baseline:
    turn_ms_p50: float
    turn_ms_p99: float
    idle_cpu_percent: float
    peak_rss_mib: float


def start_ms(command: Words) -> float:
    """The median time of the whole process."""
    times = []
    for _ in range(STARTS):
        began = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        times.append((time.perf_counter() - began) * 1000)
    return statistics.median(times)


def play(game: str | Path, turns: int, reading_ms: int = READING_MS, under: Words = ()) -> Turns:
    figures = bench(["turns", game, f"--turns={turns}", f"--reading-ms={reading_ms}"], TARGET, under=under)
    frames = {kind: Spread(**spread) for kind, spread in figures["frames"].items()}
    peak = figures["usage"]["peak_resident_mib"]
    return Turns(Spread(**figures["turns"]), figures["turns_before_the_picture"], frames, peak)


def idle_percent(cartridge: Path, pattern: str) -> float:
    figures = bench(["idle", lit(cartridge, pattern), f"--seconds={IDLE_SECONDS}"], TARGET)
    assert figures["light"] == pattern, figures
    return float(figures["cpu_percent"])


def slowed(cartridge: Path) -> Words:
    """A command to run the console under, which holds up every read of the cartridge's files, on any thread."""
    files = [word for file in cartridge.rglob("*.*") for word in ("-P", file)]
    delay = f"inject=read:delay_enter={SLOW_READ_MICROSECONDS}"
    return ["strace", "-f", "--seccomp-bpf", "-o", "/dev/null", "-e", "trace=read", "-e", delay, *files]


def beside_pygame(tools: Path, cartridge: Path, turns: int) -> Turns:
    viewer: Words = [os.environ["DM_PYGAME_PYTHON"], tools / "pygame_baseline.py", cartridge, "--font", FONT]
    stock, tuned = (Baseline(**json_of([*viewer, f"--style={s}", f"--turns={turns}"])) for s in ("stock", "tuned"))
    medians, tails = (stock.turn_ms_p50, tuned.turn_ms_p50), (stock.turn_ms_p99, tuned.turn_ms_p99)
    read, rushed = play(cartridge, turns), play(cartridge, turns, reading_ms=0)
    row("Page turn, median", "ms", read.spread.median_ms, min(medians) / 5, medians)
    row("Page turn, 99th percentile", "ms", read.spread.p99_ms, min(tails) / 3, tails)
    row("… shown before its picture", "%", read.before_the_picture * 100 / turns, None)
    row("Page turn with no reading time, median", "ms", rushed.spread.median_ms, min(medians), medians)
    row("… 99th percentile", "ms", rushed.spread.p99_ms, min(tails), tails)
    row("… shown before its picture", "%", rushed.before_the_picture * 100 / turns, None)
    hurried = play(cartridge, turns // 2, reading_ms=100).before_the_picture * 100 / (turns // 2)
    row("Pages shown before their picture, with 100 ms of reading time", "%", hurried, 5)
    their_start = start_ms([*viewer, "--style=tuned", "--turns=0"])
    row("Start to first page", "ms", start_ms([PROGRAM, "replay", cartridge]), their_start / 4, (None, their_start))
    peaks = (stock.peak_rss_mib, tuned.peak_rss_mib)
    peak = max(read.peak_mib, rushed.peak_mib)
    row(f"Peak memory over {turns} turns", "MiB", peak, 48, peaks)
    idles = (stock.idle_cpu_percent, tuned.idle_cpu_percent)
    row("CPU on a still, silent page", "%", idle_percent(cartridge, "solid"), 0.1, idles)
    row("… with a pulsing light", "%", idle_percent(cartridge, "pulse"), 2)
    return read


def under_strain(cartridge: Path, turns: int, usual: Turns) -> None:
    slow = play(cartridge, turns, under=slowed(cartridge))
    row("Page turn from a slow stick, median", "ms", slow.spread.median_ms, None)
    row("… the worst", "ms", slow.spread.worst_ms, None)
    row("… shown before its picture", "%", slow.before_the_picture * 100 / turns, None)
    start = start_ms([PROGRAM, "replay", cartridge])
    tenfold, hundredfold = multiplied(cartridge, 10), multiplied(cartridge, 100)
    tenfold_start = start_ms([PROGRAM, "replay", tenfold])
    row("Start, ten times the game", "ms", tenfold_start, start * 10)
    row("Start, a hundred times the game", "ms", start_ms([PROGRAM, "replay", hundredfold]), tenfold_start * 10)
    row(
        "Page turn, ten times the game, median",
        "ms",
        play(tenfold, turns).spread.median_ms,
        usual.spread.median_ms * 1.2,
    )


def animations(title: str, plays: list[Turns]) -> None:
    print(f"\n| A rotated frame, {title} | Frames | Median | 99th percentile | Worst | Within 3 ms |")
    print("|---|---|---|---|---|---|")
    for kind in dict.fromkeys(kind for played in plays for kind in played.frames):
        spreads = [played.frames[kind] for played in plays if kind in played.frames]
        # Each figure is that of the game in which it is highest.
        times = [max(getattr(spread, name) for spread in spreads) for name in ("median_ms", "p99_ms", "worst_ms")]
        shares = [share for share, ms in zip(("half", "99 %", "all"), times, strict=True) if ms <= FRAME_BUDGET_MS]
        cells = [kind, str(sum(spread.count for spread in spreads)), *(f"{ms:.2f} ms" for ms in times)]
        print(f"| {' | '.join(cells)} | {shares[-1] if shares else '**no**'} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tools", type=Path, help="the folder with dress.py and pygame_baseline.py")
    parser.add_argument("game", type=Path, help="a cartridge's folder, to be dressed in stand-in media")
    parser.add_argument("--turns", type=int, default=200, help="the further runs take a quarter or a tenth as many")
    args = parser.parse_args()
    os.environ.setdefault("DM_LOG", "error")
    with tempfile.TemporaryDirectory(dir=TARGET) as scratch:
        cartridge = dress(args.tools, args.game, Path(scratch) / "stills", "--no-video")
        with_video = dress(args.tools, args.game, Path(scratch) / "videos")
        print("| | pygame, stock style | pygame, tuned | dm-console | Aim: at most | Met |\n|---|---|---|---|---|---|")
        usual = beside_pygame(args.tools, cartridge, args.turns)
        under_strain(cartridge, args.turns // 4, usual)
        animations("that game", [usual])
        animations("the bundled games", [play(game, args.turns // 10) for game in OTHER_GAMES])
        animations("a video on every page", [play(with_video, args.turns // 10)])


if __name__ == "__main__":
    main()
