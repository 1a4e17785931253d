"""Which scene goes into which file of which game, and at what size."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tools.art.canvas import Canvas
from tools.art.scenes import (
    ascent,
    confidences,
    cover,
    dragon_mishaps,
    dragon_portraits,
    guardians,
    interiors,
    moth_cover,
    underground,
    valley,
    vistas,
)

WIDTH = 720
PAGE_HEIGHT = 614
SCREEN_HEIGHT = 1280

THAW_BELL = "the-thaw-bell"
MOTH = "the-moth-who-ate-tuesday"

Scene = Callable[[Canvas], None]


@dataclass(frozen=True)
class Picture:
    game: str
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
    "fireside": confidences.fireside,
    "upper_fork": ascent.upper_fork,
    "cliff": ascent.cliff,
    "mine": underground.mine,
    "icecave": underground.icecave,
    "bridge": ascent.bridge,
    "knight": guardians.knight_close_up,
    "springs": ascent.springs,
    "confession": confidences.confession,
    "library": interiors.library,
    "logbook": confidences.logbook,
    "summit": ascent.summit,
    "dragon_cross": dragon_portraits.cross,
    "dragon_blowing": dragon_portraits.blowing,
    "dragon_furious": dragon_portraits.furious,
    "dragon_weary": dragon_portraits.weary,
    "dragon_listening": dragon_portraits.listening,
    "dragon_sorrowful": dragon_portraits.sorrowful,
    "dragon_roaring": dragon_portraits.roaring,
    "dragon_stunned": dragon_portraits.stunned,
    "dragon_gentle": dragon_portraits.gentle,
    "dragon_swept": dragon_mishaps.swept,
    "dragon_hailed": dragon_mishaps.hailed,
    "dragon_squeezed": dragon_mishaps.squeezed,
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
    **{name: Picture(THAW_BELL, Path(f"images/{name}.jpg"), PAGE_HEIGHT, scene) for name, scene in PAGES.items()},
    **{
        name: Picture(THAW_BELL, Path(f"images/special_pages/{name}.jpg"), SCREEN_HEIGHT, scene)
        for name, scene in SPECIAL_PAGES.items()
    },
    "logo": Picture(THAW_BELL, Path("logo.jpg"), SCREEN_HEIGHT, cover.cover),
    "moth_cover": Picture(MOTH, Path("cover.jpg"), SCREEN_HEIGHT, moth_cover.cover),
}
