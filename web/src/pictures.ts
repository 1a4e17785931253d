// The browser decodes pictures and videos, and scales them for the console, which draws over them.

import { isTouched } from "./pointer";
import { type Box, type Pixels, rasterise } from "./rasterise";

/** The source of `workers/picture.ts`, which `bundle.js` puts here. */
declare const PICTURE_WORKER: string;

let worker: Worker | undefined;

/** With no box, the picture keeps its own size. */
export async function decodePicture(file: Blob, box?: Box): Promise<Pixels> {
  // A browser finds out every format from the content, but SVG.
  const isSvg = (await file.slice(0, 256).text()).trimStart().startsWith("<");
  return isSvg ? drawSvg(file, box) : decodeInWorker(file, box);
}

/** On the page's own thread, the next pages' pictures and a video's frames would hold up a tap. */
function decodeInWorker(source: Blob | VideoFrame, box?: Box): Promise<Pixels> {
  worker ??= new Worker(URL.createObjectURL(new Blob([PICTURE_WORKER], { type: "text/javascript" })));
  const decoder = worker;
  const { port1, port2 } = new MessageChannel();
  const done = new AbortController();
  return new Promise<Pixels>((resolve, reject) => {
    const giveUp = (): void => {
      worker = undefined;
      reject(new Error("the decoder has stopped"));
    };
    decoder.addEventListener("error", giveUp, { signal: done.signal });
    port1.onmessage = ({ data }: MessageEvent<Pixels | string>): void => {
      if (typeof data === "string") reject(new Error(data));
      else resolve(data);
    };
    const transferred = source instanceof Blob ? [port2] : [port2, source];
    decoder.postMessage({ source, box }, transferred);
  }).finally(() => {
    done.abort();
    port1.close();
  });
}

/** A worker cannot decode an SVG, so it is drawn on the page's own thread. */
async function drawSvg(file: Blob, box?: Box): Promise<Pixels> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file.slice(0, file.size, "image/svg+xml")) });
  try {
    await image.decode();
    return rasterise(image, { width: image.naturalWidth, height: image.naturalHeight }, new OffscreenCanvas(1, 1), box);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Plays once, with no sound, until the signal stops it. A video that cannot be played gives no frame. */
export async function playVideo(
  file: Blob,
  box: Box,
  signal: AbortSignal,
  show: (frame: Pixels) => void,
): Promise<void> {
  // Safari may not play a Blob that has no type.
  const type = (await file.slice(4, 8).text()) === "ftyp" ? "video/mp4" : "video/webm";
  if (signal.aborted) return;
  const video = Object.assign(document.createElement("video"), {
    muted: true,
    playsInline: true,
    src: URL.createObjectURL(file.slice(0, file.size, type)),
  });
  const giveUp = (error: unknown): void => {
    if (!signal.aborted) console.warn("A video is shown as a still:", error);
  };
  let isScaling = false;
  let hasNewFrame = false;
  // Frames that come while one is being scaled are dropped, all but the latest. So are those that would hold up a tap.
  const catchUp = async (): Promise<void> => {
    isScaling = true;
    while (hasNewFrame && !signal.aborted && !isTouched()) {
      hasNewFrame = false;
      const frame = await decodeInWorker(new VideoFrame(video), box);
      if (isTouched()) hasNewFrame = true;
      else if (!signal.aborted) show(frame);
    }
    isScaling = false;
  };
  const showFrame = (): void => {
    hasNewFrame = true;
    if (!isScaling) catchUp().catch(giveUp);
    video.requestVideoFrameCallback(showFrame);
  };
  // The last frame may have come while a finger was down.
  const onLift = (): void => {
    setTimeout(() => {
      if (!isScaling) catchUp().catch(giveUp);
    });
  };
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, onLift, { signal });
  signal.addEventListener("abort", () =>
    setTimeout(() => {
      URL.revokeObjectURL(video.src);
      video.removeAttribute("src");
      video.load();
    }),
  );
  video.requestVideoFrameCallback(showFrame);
  video.play().catch(giveUp);
}
