"""Every sound that can be made, and where its file belongs."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from .audio import Samples
from .mastering import master_cue, master_loop
from .pieces import (
    cloud_market,
    cloud_sky,
    cloud_theme,
    combat,
    cues,
    danger,
    dragon,
    moth_loft,
    moth_town,
    sanctuary,
    victory,
)

REPOSITORY = Path(__file__).resolve().parents[2]


class Folder(NamedTuple):
    path: Path
    kilobits_per_second: int


class Sound(NamedTuple):
    folder: Folder
    render: Callable[[], Samples]
    master: Callable[[Samples], Samples] = master_loop


# Below this rate a frame is too small for the header that gapless playback needs, and lame leaves it out.
LOWEST_GAPLESS_KILOBITS = 56

PACK = Folder(REPOSITORY / "sounds", 80)
MOTH = Folder(REPOSITORY / "games/the-moth-who-ate-tuesday/music", LOWEST_GAPLESS_KILOBITS)
CLOUD = Folder(REPOSITORY / "games/the-stray-cloud/static/music", LOWEST_GAPLESS_KILOBITS)

# A sound's name is the stem of its file.
SOUNDS = {
    "action_button": Sound(PACK, cues.die_roll, master_cue),
    "action_hit": Sound(PACK, cues.success_chime, master_cue),
    "action_miss": Sound(PACK, cues.falling_figure, master_cue),
    "combat": Sound(PACK, combat.render),
    "danger": Sound(PACK, danger.render),
    "dragon": Sound(PACK, dragon.render),
    "sanctuary": Sound(PACK, sanctuary.render),
    "victory": Sound(PACK, victory.render),
    "moth_tuesday_town": Sound(MOTH, moth_town.render),
    "moth_tuesday_loft": Sound(MOTH, moth_loft.render),
    "theme": Sound(CLOUD, cloud_theme.render),
    "market": Sound(CLOUD, cloud_market.render),
    "sky": Sound(CLOUD, cloud_sky.render),
}
