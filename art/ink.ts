import { COLOURS, type Rank, type Suit } from './deck.js';
import { pipPath } from './kennard.js';
import { rankMark } from './lettering.js';
import { bothEnds, cardSvg } from './svg.js';

type Point = readonly [x: number, y: number];

interface Layout {
  /** Repeated, upside down, at the other end. */
  readonly paired: readonly Point[];
  readonly single: readonly Point[];
}

const INDEX_X = -88;
const COLUMN = 34;

/** The slimmer signs are widened so that all four weigh the same in a corner. */
const STRETCH: Readonly<Record<Suit, number>> = { C: 1, D: 1.08, H: 1.16, S: 1.24 };

function row(y: number): Point[] {
  return [
    [-COLUMN, y],
    [COLUMN, y],
  ];
}

const LAYOUTS: Readonly<Partial<Record<Rank, Layout>>> = {
  2: { paired: [[0, -104]], single: [] },
  3: { paired: [[0, -104]], single: [[0, 0]] },
  4: { paired: row(-104), single: [] },
  5: { paired: row(-104), single: [[0, 0]] },
  6: { paired: row(-104), single: row(0) },
  7: { paired: row(-104), single: [...row(0), [0, -52]] },
  8: { paired: [...row(-104), [0, -52]], single: row(0) },
  9: { paired: [...row(-114), ...row(-40)], single: [[0, 0]] },
  T: { paired: [...row(-114), ...row(-38), [0, -76]], single: [] },
};

/** These two hold a flower under their free corner, so it stays on the right and takes a pip. */
const CORNER_PIP: ReadonlySet<string> = new Set(['QC', 'QD']);

function pip([x, y]: Point, height: number, paint = ''): string {
  return `<use href="#p" transform="translate(${x} ${y})scale(${height / 1000})"${paint}/>`;
}

function pips(points: readonly Point[] = []): string {
  return points.map((point) => pip(point, 45)).join('');
}

function ace(suit: Suit): string {
  const frame = `<g fill="none" stroke="${COLOURS.brass}" stroke-width="1.6"><circle r="73"/><circle r="68" stroke-width=".7"/></g>`;
  const finials = `<path fill="${COLOURS.brass}" d="M0-104l7 13-7 13-7-13zM0 104l7-13-7-13-7 13z"/>`;
  const centre: Point = [0, suit === 'H' ? 7 : suit === 'D' ? 0 : -5];
  const inlay = `<path transform="translate(0 -9)" fill="${COLOURS.gold}" fill-rule="evenodd" d="M0-21 15 0 0 21-15 0zM0-16-11.5 0 0 16 11.5 0zM0-8 6 0 0 8-6 0z"/>`;
  return frame + finials + pip(centre, 102) + (suit === 'S' ? inlay : '');
}

/** Everything on a face that takes the suit's colour: the corner indices and the pips. */
export function ink(rank: Rank, suit: Suit, colour: string): string {
  const layout = LAYOUTS[rank];
  const index = rankMark(rank, INDEX_X, -157, colour) + pip([INDEX_X, -77], 42);
  const paired = pips(CORNER_PIP.has(rank + suit) ? [[60, -110]] : layout?.paired);
  return cardSvg(
    `<defs><path id="p" transform="scale(${STRETCH[suit]} 1)" d="${pipPath(suit)}"/></defs>` +
      `<g fill="${colour}">${bothEnds(index + paired)}${rank === 'A' ? ace(suit) : pips(layout?.single)}</g>`,
  );
}
