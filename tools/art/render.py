"""Turns a canvas into a baseline JPEG with rsvg-convert and ImageMagick."""

import os
import subprocess
import tempfile
from pathlib import Path
from xml.sax.saxutils import escape

from tools.art.canvas import BLEED, Canvas

# Drawing at twice the size keeps rim lights, which are whole-pixel filters, smooth.
SUPERSAMPLING = 2
# Grain also dithers the skies, which would otherwise band on a 16-bit panel.
GRAIN = "-seed 1 -attenuate 0.12 +noise Gaussian"
# Full-resolution colour keeps the small red scarf from bleeding into the blue.
JPEG = "-strip -interlace none -sampling-factor 1x1 -quality 80"


def write_jpeg(canvas: Canvas, destination: Path, fonts: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        font_config = Path(scratch, "fonts.conf")
        font_config.write_text(
            f"<fontconfig><dir>{escape(str(fonts))}</dir><cachedir>{escape(scratch)}</cachedir></fontconfig>"
        )
        # With one thread, ImageMagick's seeded noise is the same on every run.
        environment = {**os.environ, "FONTCONFIG_FILE": str(font_config), "MAGICK_THREAD_LIMIT": "1"}
        drawing, raster = Path(scratch, "picture.svg"), Path(scratch, "picture.png")
        drawing.write_text(canvas.svg())
        rasterise = ["rsvg-convert", "--zoom", str(SUPERSAMPLING), "--output", str(raster), str(drawing)]
        subprocess.run(rasterise, env=environment, check=True)
        margin = BLEED * SUPERSAMPLING
        finish = f"-alpha off -shave {margin}x{margin} +repage -resize {canvas.width}x{canvas.height} {GRAIN} {JPEG}"
        subprocess.run(["convert", str(raster), *finish.split(), str(destination)], env=environment, check=True)
