// The browser decodes pictures and videos, and scales them for the console, which draws over them.

import type { PictureRequest, Size } from "./protocol";

/** Rows of RGBA pixels. */
export interface Pixels {
  size: Size;
  bytes: Uint8ClampedArray;
}

type Box = Pick<PictureRequest, "size" | "cutFromTop">;

/** With no box, it keeps its own size. */
export async function decodePicture(file: Blob, box?: Box): Promise<Pixels> {
  // An `img` finds out every format from the content, but SVG.
  const isSvg = (await file.slice(0, 256).text()).trimStart().startsWith("<");
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file.slice(0, file.size, isSvg ? "image/svg+xml" : "")) });
  try {
    await image.decode();
    const natural = { width: image.naturalWidth, height: image.naturalHeight };
    return rasterise(image, natural, box ?? { size: natural, cutFromTop: null }, new OffscreenCanvas(1, 1));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Plays once, with no sound, until the signal stops it. A video that cannot be played gives no frame. */
export function playVideo(file: Blob, box: Box, signal: AbortSignal, show: (frame: Pixels) => void): void {
  if (signal.aborted) return;
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, src: URL.createObjectURL(file) });
  const canvas = new OffscreenCanvas(1, 1);
  const showFrame = (): void => {
    if (signal.aborted) return;
    show(rasterise(video, { width: video.videoWidth, height: video.videoHeight }, box, canvas));
    video.requestVideoFrameCallback(showFrame);
  };
  signal.addEventListener("abort", () => {
    URL.revokeObjectURL(video.src);
    video.removeAttribute("src");
    video.load();
  });
  video.requestVideoFrameCallback(showFrame);
  video.play().catch((error: unknown) => signal.aborted || console.warn("A video is shown as a still:", error));
}

function rasterise(source: CanvasImageSource, natural: Size, box: Box, canvas: OffscreenCanvas): Pixels {
  const scale = Math[box.cutFromTop === null ? "min" : "max"](box.size.width / natural.width, box.size.height / natural.height);
  const [width, height] = [natural.width * scale, natural.height * scale];
  const size = box.cutFromTop === null ? { width: Math.max(Math.round(width), 1), height: Math.max(Math.round(height), 1) } : box.size;
  const context = Object.assign(canvas, size).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is no canvas to draw on");
  context.imageSmoothingQuality = "medium";
  context.drawImage(source, (size.width - width) / 2, (size.height - height) * (box.cutFromTop ?? 0.5), width, height);
  return { size, bytes: context.getImageData(0, 0, size.width, size.height).data };
}
