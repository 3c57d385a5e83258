export const FLY_MS = 260;
const EASING = 'cubic-bezier(0.2, 0.7, 0.3, 1)';

export const reducedMotion: MediaQueryList = matchMedia('(prefers-reduced-motion: reduce)');

/** Shows a card that is already in its place as arriving from elsewhere. */
export function fly(card: Element, from: DOMRect | undefined, delay: number, duration = FLY_MS): void {
  if (!from) return;
  const scale = Math.min(from.height / card.getBoundingClientRect().height, 1.6);
  const start = { offset: 0, scale: `${scale}`, opacity: delay > 0 ? 0 : 1 };
  const flight = new KeyframeEffect(card, [start], { duration, delay, easing: EASING, fill: 'backwards' });
  new Animation(flight).play();
  // Scaling also moves a card that a transform has put in its place, so the way is measured after it.
  const [fromX, fromY] = middleOf(from);
  const [toX, toY] = middleOf(card.getBoundingClientRect());
  flight.setKeyframes([{ ...start, translate: `${fromX - toX}px ${fromY - toY}px` }]);
}

export function middleOf({ x, y, width, height }: DOMRect): [x: number, y: number] {
  return [x + width / 2, y + height / 2];
}
