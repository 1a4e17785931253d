// The worker that decodes and scales pictures. It answers on the port that comes with each, with pixels or a cause.

import { type Box, type Pixels, rasterise } from "../rasterise";

const canvas = new OffscreenCanvas(1, 1);

async function pixelsOf(source: Blob | VideoFrame, box?: Box): Promise<Pixels> {
  const picture = source instanceof Blob ? await createImageBitmap(source) : source;
  try {
    const [width, height] =
      picture instanceof ImageBitmap ? [picture.width, picture.height] : [picture.displayWidth, picture.displayHeight];
    return rasterise(picture, { width, height }, canvas, box);
  } finally {
    picture.close();
  }
}

addEventListener(
  "message",
  ({ data: { source, box }, ports: [port] }: MessageEvent<{ source: Blob | VideoFrame; box?: Box }>) => {
    pixelsOf(source, box).then(
      (pixels) => port?.postMessage(pixels, [pixels.bytes.buffer]),
      (error: unknown) => port?.postMessage(String(error)),
    );
  },
);
