import { closest } from '../../../../browser/dom.ts';
import type { Easel, Layer, Pose } from './edits.ts';

/** A press that moves less than this is a tap, and moves nothing. */
const SLOP_PX = 3;
/** A sticker is at least this wide to a finger. */
const TARGET_PX = 36;
/** A turn this near to a right angle settles on it. */
const SNAP_DEGREES = 3;

/** In the picture's units. */
interface Point {
  readonly x: number;
  readonly y: number;
}

type Motion = (pose: Pose, from: readonly Point[], to: readonly Point[]) => Partial<Pose>;

/** The gesture since the last finger came or went. */
interface Grip {
  readonly motion: Motion;
  readonly pose: Pose;
  readonly from: readonly Point[];
  hasMoved: boolean;
}

export interface Handled {
  easel(): Easel;
  /** With no index, the press was on the bare background. */
  pick(index: number | undefined): void;
  pose(pose: Partial<Pose>): void;
  /** The last finger has lifted, or the browser has taken it away. */
  finish(): void;
}

/** Dragging, the two handles and pinching. It returns a function that lets go of whatever is held. */
export function watchGestures(canvas: HTMLElement, handled: Handled): () => void {
  const svg = canvas.querySelector('svg') as SVGSVGElement;
  const fingers = new Map<number, Point>();
  let grip: Grip | undefined;

  const toScreen = (): DOMMatrix => svg.getScreenCTM() as DOMMatrix;
  const pointOf = (event: PointerEvent): Point =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen().inverse());
  const take = (motion: Motion | undefined): void => {
    const pose = handled.easel().layer;
    grip = motion && pose && { motion, pose, from: [...fingers.values()], hasMoved: false };
  };
  const release = (): void => {
    fingers.clear();
    grip = undefined;
  };

  const firstMotion = (event: PointerEvent): Motion | undefined => {
    const handle = closest(event, '[data-handle]')?.dataset.handle;
    const easel = handled.easel();
    const index = handle ? easel.chosen : layerAt(easel, pointOf(event), paintedAt(event), TARGET_PX / toScreen().a);
    handled.pick(index);
    if (handle) return handle === 'size' ? resize : rotate;
    return index === undefined ? undefined : move;
  };

  canvas.addEventListener('pointerdown', (event) => {
    if (event.isPrimary) release();
    if (event.button !== 0 || fingers.size === 2) return;
    const motion = fingers.size === 0 ? firstMotion(event) : pinch;
    fingers.set(event.pointerId, pointOf(event));
    take(motion);
    canvas.setPointerCapture(event.pointerId);
    canvas.focus({ preventScroll: true });
  });

  canvas.addEventListener('pointermove', (event) => {
    if (!fingers.has(event.pointerId)) return;
    fingers.set(event.pointerId, pointOf(event));
    if (!grip) return;
    const { motion, pose, from } = grip;
    const to = [...fingers.values()];
    grip.hasMoved ||= to.some((point, index) => distance(point, from[index] as Point) * toScreen().a > SLOP_PX);
    if (grip.hasMoved) handled.pose(motion(pose, from, to));
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, ({ pointerId }) => {
      if (!fingers.delete(pointerId)) return;
      if (fingers.size > 0) take(move);
      else handled.finish();
    });
  }

  // `touch-action` cannot tell a sticker from the background, from which the page must still scroll.
  for (const type of ['touchstart', 'touchmove'] as const) {
    canvas.addEventListener(type, (event) => grip && event.cancelable && event.preventDefault(), { passive: false });
  }
  return release;
}

function paintedAt({ clientX, clientY }: PointerEvent): number | undefined {
  const use = document.elementsFromPoint(clientX, clientY).find((element) => element.matches('[data-layer] > use'));
  return use && Number(use.parentElement?.dataset.layer);
}

/** What is seen at a point, or else whose frame it is in. The chosen sticker can be dragged from under a larger one. */
function layerAt(
  { layers, chosen }: Easel,
  point: Point,
  painted: number | undefined,
  least: number,
): number | undefined {
  const isInFrame = ({ x, y, size, turn }: Layer): boolean => {
    const inside = new DOMMatrix().rotate(-turn).transformPoint({ x: point.x - x, y: point.y - y });
    return Math.max(Math.abs(inside.x), Math.abs(inside.y)) <= Math.max(size, least) / 2;
  };
  const [layer, seen] = [layers[chosen], layers[painted ?? -1]];
  if (layer && isInFrame(layer) && (!seen || layer.size <= seen.size)) return chosen;
  const index = painted ?? layers.findLastIndex(isInFrame);
  return index < 0 ? undefined : index;
}

const move: Motion = (pose, from, to) => {
  const [start, end] = [middleOf(from), middleOf(to)];
  return { x: pose.x + end.x - start.x, y: pose.y + end.y - start.y };
};

/** A handle may stand off its corner, so the corner moves as far as the handle does. */
const resize: Motion = (pose, from, to) => ({
  size: pose.size + (distance(pose, middleOf(to)) - distance(pose, middleOf(from))) * Math.SQRT2,
});

const rotate: Motion = (pose, from, to) => ({
  turn: snapped(pose.turn + angle(pose, middleOf(to)) - angle(pose, middleOf(from))),
});

const pinch: Motion = (pose, from, to) => {
  const [before, after] = [from as [Point, Point], to as [Point, Point]];
  return {
    ...move(pose, from, to),
    size: (pose.size * distance(...after)) / Math.max(1, distance(...before)),
    turn: snapped(pose.turn + angle(...after) - angle(...before)),
  };
};

function snapped(turn: number): number {
  const square = Math.round(turn / 90) * 90;
  return Math.abs(turn - square) <= SNAP_DEGREES ? square : turn;
}

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function angle(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}
