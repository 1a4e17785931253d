// Scales a picture or a video's frame to its box, in the page or in a worker.

import type { PictureJob, Size } from "./protocol";

/** Rows of RGBA pixels. */
export interface Pixels {
  size: Size;
  bytes: Uint8ClampedArray;
}

export type Box = Pick<PictureJob, "size" | "cutFromTop">;

/** With no box, the picture keeps its own size. */
export function rasterise(
  source: CanvasImageSource,
  natural: Size,
  canvas: OffscreenCanvas,
  box: Box = { size: natural, cutFromTop: null },
): Pixels {
  const widthRatio = box.size.width / natural.width;
  const heightRatio = box.size.height / natural.height;
  // A picture that may be cut covers its box. Any other fits inside it.
  const scale = box.cutFromTop === null ? Math.min(widthRatio, heightRatio) : Math.max(widthRatio, heightRatio);
  const width = natural.width * scale;
  const height = natural.height * scale;
  const size =
    box.cutFromTop === null
      ? { width: Math.max(Math.round(width), 1), height: Math.max(Math.round(height), 1) }
      : box.size;
  canvas.width = size.width;
  canvas.height = size.height;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is no canvas to draw on");
  context.imageSmoothingQuality = "medium";
  const left = (size.width - width) / 2;
  const top = (size.height - height) * (box.cutFromTop ?? 0.5);
  context.drawImage(source, left, top, width, height);
  return { size, bytes: context.getImageData(0, 0, size.width, size.height).data };
}
