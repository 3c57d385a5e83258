import { shortenedName } from '../../../web/render/names.ts';
import { type BySeat, ofSeat, SEATS } from '../rules/seats.ts';
import type { Sheet } from '../rules/sheet.ts';

const STEPS = [1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power]);
const MOST_GRID_LINES = 6;
/** A line of text takes this much of the chart's height. */
const LABEL_HEIGHT = 11;

/** Positions are percentages of the chart, so that it can be any size while its text keeps its own. */
interface Tick {
  readonly value: number;
  readonly at: number;
}

interface Line {
  readonly points: string;
  readonly name: string;
  readonly nameAt: number;
}

export interface Chart {
  readonly totals: readonly Tick[];
  readonly deals: readonly Tick[];
  /** One for each seat. */
  readonly lines: readonly Line[];
}

/** The four running totals, from 0 before the first deal, each with its player's name at its end. A long game is marked each time through its `contracts`. */
export function chartOf(sheet: Sheet, names: readonly string[], contracts: number): Chart {
  const running: BySeat<number>[] = [[0, 0, 0, 0], ...sheet.flatMap(({ score }) => (score ? [score.totals] : []))];
  const lowest = Math.min(...running.flat());
  const highest = Math.max(...running.flat(), 1);
  const step = STEPS.find((each) => (highest - lowest) / each < MOST_GRID_LINES - 1) as number;
  const floor = Math.floor(lowest / step) * step;
  const ceiling = Math.ceil(highest / step) * step;
  const played = Math.max(running.length - 1, 1);

  const x = (deal: number): number => percent(deal / played);
  const y = (total: number): number => percent((ceiling - total) / (ceiling - floor));
  const namesAt = spread((running.at(-1) as BySeat<number>).map(y));
  return {
    totals: range(floor, ceiling, step).map((value) => ({ value, at: y(value) })),
    deals: range(0, played, played > 9 ? contracts : 1).map((value) => ({ value, at: x(value) })),
    lines: SEATS.map((seat, index) => ({
      points: running.map((totals, deal) => `${x(deal)},${y(ofSeat(totals, seat))}`).join(' '),
      name: shortenedName(names[index] as string, names),
      nameAt: namesAt[index] as number,
    })),
  };
}

/** Moves labels down until none lies on another, and up again as far as the chart's foot demands. */
function spread(wanted: readonly number[]): number[] {
  const downwards = wanted.map((at, index) => ({ at, index })).sort((a, b) => a.at - b.at);
  const placed = [...wanted];
  let free = 0;
  for (const [rank, { at, index }] of downwards.entries()) {
    const lowest = 100 - (wanted.length - 1 - rank) * LABEL_HEIGHT;
    placed[index] = Math.min(Math.max(at, free), lowest);
    free = Math.round(placed[index] + LABEL_HEIGHT);
  }
  return placed;
}

function percent(share: number): number {
  return Math.round(share * 1000) / 10;
}

function range(first: number, last: number, step: number): number[] {
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => first + index * step);
}
