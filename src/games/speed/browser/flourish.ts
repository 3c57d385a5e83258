import { addLooseCard } from './loose-cards.ts';
import { felt } from './parts.ts';

const RANKS = 'AKQJT98765432';
const SUITS = 'HSDC';
const GAP_MS = 70;
const FLIGHT_MS = 2200;
const FRAMES = 66;
/** Lengths are in felts, and times in flights. */
const GRAVITY = 14;
const BOUNCE = 0.72;

/** The winner's cards leap from the middle and bounce off the table, as at the end of a game of patience. */
export function flourish(count: number): void {
  const { width, height } = felt.getBoundingClientRect();
  for (let index = 0; index < count; index++) {
    const card = addLooseCard(`${RANKS[Math.floor(index / SUITS.length)]}${SUITS[index % SUITS.length]}`);
    card.className = 'leaping';
    const floor = 1 - card.offsetHeight / 2 / height;
    const frames = leap(index % 2 === 0 ? -1 : 1, floor).map(([x, y, turn]) => ({
      transform: `translate(${x * width}px, ${y * height}px) rotate(${turn}turn)`,
      visibility: 'visible',
    }));
    card.animate(frames, { duration: FLIGHT_MS, delay: index * GAP_MS }).onfinish = () => card.remove();
  }
}

function leap(side: number, floor: number): [x: number, y: number, turn: number][] {
  const reach = side * (0.7 + Math.random() * 0.5);
  let y = 0.42;
  let fall = -1.5 - Math.random() * 1.7;
  return Array.from({ length: FRAMES }, (_, frame) => {
    fall += GRAVITY / FRAMES;
    y = Math.min(floor, y + fall / FRAMES);
    if (y === floor) fall *= -BOUNCE;
    return [0.5 + (reach * frame) / FRAMES, y, (reach * frame) / FRAMES / 2];
  });
}
