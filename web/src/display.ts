// The canvas, which has one pixel for each of the device's, and the lights round it.

import type { Rect, Size } from "./protocol";

/** The sizes of display that the console lays out for. */
const LEAST_SHORT_SIDE = 320;
const LEAST_LONG_SIDE = 480;
const MOST_SIDE = 4096;
/** In CSS pixels. */
const FINGERTIP = 44;

// It is asked once, since the console keeps to the way of playing that it has started with.
const IS_BY_TOUCH = matchMedia("(pointer: coarse)").matches;
document.documentElement.classList.toggle("by-touch", IS_BY_TOUCH);

export function isByTouch(): boolean {
  return IS_BY_TOUCH;
}

export class Display {
  readonly #box: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #lamps: HTMLElement[];
  size: Size;

  constructor(box: HTMLElement, canvas: HTMLCanvasElement, lamps: HTMLElement[]) {
    this.#box = box;
    this.#canvas = canvas;
    this.#lamps = lamps;
    this.size = this.#measure();
  }

  /** The pixels of the display that a fingertip covers, where the console is played by touch. */
  get fingertip(): number | null {
    const width = Math.max(this.#box.getBoundingClientRect().width, 1);
    return IS_BY_TOUCH ? Math.ceil((FINGERTIP * this.size.width) / width) : null;
  }

  onResize(resized: (size: Size) => void): void {
    const check = (): void => {
      const size = this.#measure();
      if (size.width !== this.size.width || size.height !== this.size.height) {
        this.size = size;
        resized(size);
      }
    };
    new ResizeObserver(check).observe(this.#box);
    // Zooming changes the number of pixels, but perhaps not the box.
    addEventListener("resize", check);
  }

  present(area: Rect, pixels: Uint8Array<ArrayBuffer>): void {
    const canvas = this.#canvas;
    // Resizing clears the canvas, so it waits for the frame that fills it again.
    if (canvas.width !== this.size.width || canvas.height !== this.size.height) Object.assign(canvas, this.size);
    if (canvas.hidden) document.querySelector("#cover")?.remove();
    canvas.hidden = false;
    const image = new ImageData(new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length), area.width);
    canvas.getContext("2d", { alpha: false })?.putImageData(image, area.x, area.y);
  }

  setLights(levels: number[]): void {
    for (const [index, lamp] of this.#lamps.entries()) {
      const level = levels[index] ?? 0;
      lamp.style.setProperty("--level", level.toFixed(2));
    }
  }

  /** The pixel of the display that a pointer is on. */
  pixelAt({ clientX, clientY }: PointerEvent): { x: number; y: number } {
    const { left, top, width, height } = this.#box.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) / width) * this.size.width),
      y: Math.floor(((clientY - top) / height) * this.size.height),
    };
  }

  #measure(): Size {
    const box = this.#box.getBoundingClientRect();
    const width = Math.max(box.width, 1);
    const height = Math.max(box.height, 1);
    const least = Math.max(LEAST_SHORT_SIDE / Math.min(width, height), LEAST_LONG_SIDE / Math.max(width, height));
    const scale = Math.max(Math.min(devicePixelRatio, MOST_SIDE / Math.max(width, height)), least);
    const side = (length: number): number => Math.min(Math.round(length * scale), MOST_SIDE);
    return { width: side(width), height: side(height) };
  }
}
