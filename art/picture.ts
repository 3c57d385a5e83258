import { optimize } from 'svgo';
import { COLOURS, type Court, type Suit, suitColour } from './deck.js';
import { courtPlates, pipPath } from './kennard.js';
import { bakePath, capture, cardSvg } from './svg.js';

/** Source units to one stored unit: under half a device pixel on a 150 px card at 2x. */
const GRID = 2;
const HALF_WIDTH = 88;
const HALF_HEIGHT = 139;

/** The frame steps around both corner indices. */
const FRAME = `M-59-${HALF_HEIGHT}H${HALF_WIDTH}V49H67q-8 0-8 8V${HALF_HEIGHT}H-${HALF_WIDTH}V-49H-67q8 0 8-8z`;

/** These leave their free corner on the right; mirrored, it falls under the index. */
const MIRRORED: ReadonlySet<string> = new Set(['JC', 'JD', 'JH', 'QS']);

const FILLS: Readonly<Record<string, string>> = {
  '#FC4': COLOURS.gold,
  red: COLOURS.red,
  '#44F': COLOURS.robe,
};

function paint(path: string): string {
  const width = /stroke-width="([\d.]+)"/.exec(path)?.[1];
  if (width) return `fill="none" stroke="${COLOURS.navy}" stroke-width="${Number(width) / GRID}"`;
  return `fill="${FILLS[/fill="([^"]+)"/.exec(path)?.[1] ?? ''] ?? COLOURS.black}"`;
}

/** A small suit sign embroidered on a robe. */
function ornament(use: string): string {
  const size = Number(capture(use, / width="([\d.]+)"/));
  const placement = /transform="([^"]+)"/.exec(use)?.[1] ?? '';
  const transform = `scale(${1 / GRID}) ${placement} translate(${size / 2} ${size / 2}) scale(${size / 120})`;
  const fill = FILLS[/fill="([^"]+)"/.exec(use)?.[1] ?? ''];
  const outline = use.includes('stroke=') ? ` stroke="${COLOURS.navy}" stroke-width="3"` : '';
  return `<use href="#p" transform="${transform}"${fill ? ` fill="${fill}"` : ''}${outline}/>`;
}

function redraw(plate: string): string {
  const paths = (plate.match(/<path[^>]+>/g) ?? []).map(
    (path) => `<path ${paint(path)} d="${bakePath(capture(path, / d="([^"]+)"/), `scale(${1 / GRID})`)}"/>`,
  );
  const ornaments = (plate.match(/<use[^>]+>/g) ?? []).map(ornament).join('');
  const { data } = optimize(`<svg>${ornaments}</svg>`, {
    plugins: [{ name: 'convertTransform', params: { floatPrecision: 1, transformPrecision: 3, degPrecision: 0 } }],
  });
  return paths.join('') + data.replace(/<\/?svg\/?>/g, '');
}

/** The figure of a court card in its frame, without indices. */
export function picture(rank: Court, suit: Suit): string {
  const facing = MIRRORED.has(rank + suit) ? -1 : 1;
  const across = ((facing * 2 * HALF_WIDTH * GRID) / 1300).toFixed(5);
  const down = ((2 * HALF_HEIGHT * GRID) / 2000).toFixed(5);
  const fit = `matrix(${across} 0 0 ${down} ${-facing * HALF_WIDTH} ${-HALF_HEIGHT})`;
  const turn = `rotate(180 ${650 / GRID} ${1000 / GRID})`;
  // The two ends overlap, so each plate is printed at both before the next goes on.
  const plates = courtPlates(rank, suit).map(
    (plate, n) => `<g id="l${n}">${redraw(plate)}</g><use href="#l${n}" transform="${turn}"/>`,
  );
  return cardSvg(
    `<defs><path id="p" d="${bakePath(pipPath(suit), 'scale(.1)')}"/></defs>` +
      `<clipPath id="c"><path id="f" d="${FRAME}"/></clipPath>` +
      `<g clip-path="url(#c)"><g transform="${fit}" fill="${suitColour(suit)}" stroke-linecap="round" stroke-linejoin="round">` +
      `${plates.join('')}</g></g>` +
      `<use href="#f" fill="none" stroke="${COLOURS.brass}" stroke-width="1.6"/>`,
  );
}
