"""Screen dumps and frames, and how far they differ. Netpbm does the pixel work."""

import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

# Of 255 levels. A partial redraw may round a smoothed edge another way, which costs far less than a changed word.
MEAN_ERROR = 0.01


def netpbm(command: list[str], source: bytes) -> bytes:
    return subprocess.run(command, input=source, capture_output=True, check=True).stdout


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    rgb: bytes = field(repr=False)

    @classmethod
    def from_ppm(cls, ppm: bytes) -> Self:
        header = re.match(rb"P6\s(\d+)\s(\d+)\s255\s", ppm)
        if not header:
            raise ValueError("not a colour picture of 8 bits a channel")
        return cls(int(header[1]), int(header[2]), ppm[header.end() :])

    @classmethod
    def from_png(cls, path: Path) -> Self:
        return cls.from_ppm(netpbm(["pngtopnm"], path.read_bytes()))

    def ppm(self) -> bytes:
        return b"P6\n%d %d\n255\n" % (self.width, self.height) + self.rgb

    def pixel(self, x: int, y: int) -> tuple[int, ...]:
        return tuple(self.rgb[(y * self.width + x) * 3 :][:3])

    def save_png(self, path: Path) -> None:
        path.write_bytes(netpbm(["pnmtopng"], self.ppm()))

    def turned(self, degrees_clockwise: int) -> Self:
        flip = {0: "-null", 90: "-cw", 180: "-r180", 270: "-ccw"}[degrees_clockwise]
        return self.from_ppm(netpbm(["pamflip", flip], self.ppm()))

    def matches(self, other: Self, tolerance: int = 0) -> bool:
        """Whether no channel differs by more than `tolerance`, but for a few smoothed edges."""
        if (self.width, self.height) != (other.width, other.height):
            return False
        stride = self.width * 3
        allowance = len(self.rgb) * MEAN_ERROR
        for at in range(0, len(self.rgb), stride):
            mine, theirs = self.rgb[at : at + stride], other.rgb[at : at + stride]
            if mine != theirs:
                allowance -= sum(max(abs(a - b) - tolerance, 0) for a, b in zip(mine, theirs, strict=True))
                if allowance < 0:
                    return False
        return True
