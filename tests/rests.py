"""Reads the lines that the firmware logs, with DM_LOG=debug, whenever a screen has come to rest."""

import re
from dataclasses import dataclass, field

LINE = re.compile(r'at rest screen=(\w+)(?: rows="([^"]*)" cursor=(\d+))?(?: page="(.*)")?')


@dataclass(frozen=True)
class Rest:
    """What shows once everything has settled."""

    screen: str
    page: str | None = None
    # The id of each row of a list.
    rows: list[str] = field(default_factory=list, compare=False)
    cursor: int = field(default=0, compare=False)

    def way_to(self, row: str) -> str:
        """The fewest presses of 1 or 3 that bring the cursor to the row with this id."""
        assert row in self.rows, f"{self.screen} has no row {row!r}, but {self.rows}"
        down = (self.rows.index(row) - self.cursor) % len(self.rows)
        return min("3" * down, "1" * (len(self.rows) - down), key=len)


def rests_in(log: str) -> list[Rest]:
    return [
        Rest(screen, page or None, rows.split(",") if rows else [], int(cursor or 0))
        for screen, rows, cursor, page in LINE.findall(log)
    ]
