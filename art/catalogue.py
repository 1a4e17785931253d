"""Which scene goes into which file, and at what size."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from art.canvas import Canvas
from art.scenes import ascent, cover, guardians, interiors, underground, valley, vistas

WIDTH = 720
PAGE_HEIGHT = 614
SCREEN_HEIGHT = 1280

Scene = Callable[[Canvas], None]


@dataclass(frozen=True)
class Picture:
    path: Path
    height: int
    scene: Scene

    def draw(self) -> Canvas:
        # Seeding by name means that reworking one scene never disturbs another.
        canvas = Canvas(WIDTH, self.height, seed=self.path.stem)
        self.scene(canvas)
        return canvas


PAGES: dict[str, Scene] = {
    "village": valley.village,
    "foundry": interiors.foundry,
    "pinewood": valley.pinewood,
    "river": valley.river,
    "wolves": valley.wolves,
    "jackdaw": valley.jackdaw,
    "hut": interiors.hut,
    "cliff": ascent.cliff,
    "mine": underground.mine,
    "icecave": underground.icecave,
    "bridge": ascent.bridge,
    "knight": guardians.knight_close_up,
    "springs": ascent.springs,
    "library": interiors.library,
    "summit": ascent.summit,
    "dragon": guardians.dragon_close_up,
    "egg": underground.egg,
}

SPECIAL_PAGES: dict[str, Scene] = {
    "prologue": vistas.prologue,
    "knight_reveal": guardians.knight_reveal,
    "dragon_reveal": guardians.dragon_reveal,
    "spring": vistas.spring,
    "flight": vistas.flight,
    "flood": vistas.flood,
    "snowfall": ascent.lantern_in_snow,
}

PICTURES = {
    **{name: Picture(Path(f"images/{name}.jpg"), PAGE_HEIGHT, scene) for name, scene in PAGES.items()},
    **{
        name: Picture(Path(f"images/special_pages/{name}.jpg"), SCREEN_HEIGHT, scene)
        for name, scene in SPECIAL_PAGES.items()
    },
    "logo": Picture(Path("logo.jpg"), SCREEN_HEIGHT, cover.cover),
}
