import { type BySeat, ofSeat, SEATS } from '../../games/lora/seats.ts';
import type { Sheet } from '../../games/lora/sheet.ts';

const FRAME = { width: 420, height: 200, left: 32, right: 410, top: 10, bottom: 178 } as const;
const STEPS = [1, 2, 5, 10, 20, 50, 100];
const MOST_GRID_LINES = 6;

interface Tick {
  readonly value: number;
  readonly at: number;
}

export interface Chart {
  readonly frame: typeof FRAME;
  readonly totals: readonly Tick[];
  readonly deals: readonly Tick[];
  /** SVG points for each seat. */
  readonly lines: readonly string[];
}

/** The four running totals, from 0 before the first deal. */
export function chartOf(sheet: Sheet): Chart {
  const running: BySeat<number>[] = [[0, 0, 0, 0], ...sheet.flatMap(({ score }) => (score ? [score.totals] : []))];
  const lowest = Math.min(...running.flat());
  const highest = Math.max(...running.flat(), 1);
  const step = STEPS.find((each) => (highest - lowest) / each < MOST_GRID_LINES - 1) ?? 200;
  const floor = Math.floor(lowest / step) * step;
  const ceiling = Math.ceil(highest / step) * step;
  const played = Math.max(running.length - 1, 1);

  const x = (deal: number): number => Math.round(FRAME.left + (deal / played) * (FRAME.right - FRAME.left));
  const y = (total: number): number =>
    Math.round(FRAME.bottom - ((total - floor) / (ceiling - floor)) * (FRAME.bottom - FRAME.top));
  return {
    frame: FRAME,
    totals: range(floor, ceiling, step).map((value) => ({ value, at: y(value) })),
    deals: range(0, played, played > 14 ? 7 : 1).map((value) => ({ value, at: x(value) })),
    lines: SEATS.map((seat) => running.map((totals, deal) => `${x(deal)},${y(ofSeat(totals, seat))}`).join(' ')),
  };
}

function range(first: number, last: number, step: number): number[] {
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => first + index * step);
}
