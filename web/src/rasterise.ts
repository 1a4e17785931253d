// Scales a picture or a video's frame to its box, in the page or in a worker.

import type { PictureRequest, Size } from "./protocol";

/** Rows of RGBA pixels. */
export interface Pixels {
  size: Size;
  bytes: Uint8ClampedArray;
}

export type Box = Pick<PictureRequest, "size" | "cutFromTop">;

/** With no box, it keeps its own size. */
export function rasterise(
  source: CanvasImageSource,
  natural: Size,
  canvas: OffscreenCanvas,
  box: Box = { size: natural, cutFromTop: null },
): Pixels {
  const scale = Math[box.cutFromTop === null ? "min" : "max"](
    box.size.width / natural.width,
    box.size.height / natural.height,
  );
  const [width, height] = [natural.width * scale, natural.height * scale];
  const size =
    box.cutFromTop === null
      ? { width: Math.max(Math.round(width), 1), height: Math.max(Math.round(height), 1) }
      : box.size;
  const context = Object.assign(canvas, size).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is no canvas to draw on");
  context.imageSmoothingQuality = "medium";
  context.drawImage(source, (size.width - width) / 2, (size.height - height) * (box.cutFromTop ?? 0.5), width, height);
  return { size, bytes: context.getImageData(0, 0, size.width, size.height).data };
}
