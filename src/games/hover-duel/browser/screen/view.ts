import { HEIGHT, WIDTH } from '../../sim/tiles.ts';

/** How the arena lies on the canvas, in the screen's own pixels. */
export interface View {
  readonly width: number;
  readonly height: number;
  /** Pixels to one unit of the arena. */
  readonly scale: number;
  readonly left: number;
  readonly top: number;
}

/** Room for the outer wall and its glow, in the arena's units. */
export const MARGIN = 12;
/** Those of a 4K screen. Safari gives no canvas of more than twice this. */
const MOST_PIXELS = 3840 * 2160;

/**
 * Follows the canvas's box and the screen's density. What it returns gives the view, which is the same object until
 * either changes, and undefined while the canvas is not shown.
 */
export function watchView(canvas: HTMLCanvasElement, changed: () => void): () => View | undefined {
  let box = { width: canvas.clientWidth, height: canvas.clientHeight };
  let view: View | undefined;
  new ResizeObserver(([entry]) => {
    box = entry?.contentRect ?? box;
    changed();
  }).observe(canvas);
  const watchDensity = (): void => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, { once: true });
    changed();
  };
  watchDensity();
  return () => {
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (box.width * box.height)));
    const [width, height] = [Math.round(box.width * density), Math.round(box.height * density)];
    if (width === 0 || height === 0) return undefined;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (view?.width !== width || view.height !== height) view = fitted(width, height);
    return view;
  };
}

export function fitted(width: number, height: number): View {
  const scale = Math.min(width / (WIDTH + 2 * MARGIN), height / (HEIGHT + 2 * MARGIN));
  return { width, height, scale, left: (width - WIDTH * scale) / 2, top: (height - HEIGHT * scale) / 2 };
}
