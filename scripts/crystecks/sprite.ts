import { createRequire } from 'node:module';
import type { Tint } from '../../src/games/crystecks/rules/cards/art.ts';
import { STICKERS } from '../../src/games/crystecks/rules/cards/stickers.ts';
import { FOREST, LANDSCAPES } from './backgrounds.ts';
import { OWN_STICKERS } from './own-stickers.ts';
import { stops, withGradients } from './paint.ts';
import { BOTTOM, LEFT, RIGHT, TOP } from './scenery.ts';

/** From the top of a sticker to its foot. The second colour is also that of its glow. */
const TINT_COLOURS: Readonly<Record<Tint, readonly [string, string, ...string[]]>> = {
  ember: ['#fff3a0', '#ff9a2e', '#f0342c'],
  ruby: ['#ffb0a0', '#ff4a58', '#b0123e'],
  amber: ['#ffe2b0', '#ffa850', '#d0601e'],
  gold: ['#fffbe0', '#ffdc58', '#e09a1c'],
  lime: ['#fdffc0', '#c4f458', '#58c038'],
  leaf: ['#c8f890', '#50d060', '#148050'],
  jade: ['#dcfff0', '#58f0c0', '#14a098'],
  ice: ['#ffffff', '#b8f6ff', '#50c8f0'],
  sky: ['#d8f8ff', '#60c8ff', '#3878f0'],
  sea: ['#90d0ff', '#4878ff', '#3830c0'],
  violet: ['#ecd8ff', '#b080ff', '#6a3ce0'],
  orchid: ['#ffdcfa', '#ff70e0', '#b030d8'],
  rose: ['#fff4f0', '#ffb0cc', '#ff6098'],
  pearl: ['#ffffff', '#f6f0ff', '#c4bcec'],
  stone: ['#e4e8f0', '#a0a8c0', '#5c6488'],
  bark: ['#ecc490', '#b87c48', '#6c3c28'],
  night: ['#38286c', '#1c1240', '#0c0820'],
  rainbow: ['#ff80a8', '#ffe070', '#80f098', '#60d8ff', '#c088ff'],
};

const { icons }: { icons: Record<string, { body: string }> } = createRequire(import.meta.url)(
  '@iconify-json/game-icons/icons.json',
);

const SVG = 'svg xmlns="http://www.w3.org/2000/svg"';
const CREDIT = 'Stickers by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0';

/** Everything that a card's picture refers to. src/games/crystecks/web/picture.ts writes the references. */
export function sprite(): string {
  const landscapes = Object.entries(LANDSCAPES).map(([id, parts]) => `<g id="b-${id}">${parts.join('')}</g>`);
  const parts = [
    ...Object.entries(TINT_COLOURS).map(tint),
    withGradients(landscapes.join('')),
    ...STICKERS.map(sticker),
  ];
  return `<${SVG} class="sprite" aria-hidden="true"><desc>${CREDIT}</desc><defs>${parts.join('')}</defs></svg>`;
}

export function forest(): string {
  const box = [LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP].join(' ');
  return `<${SVG} viewBox="${box}">${withGradients(FOREST.join(''))}</svg>`;
}

function tint([id, colours]: [string, readonly string[]]): string {
  const halo = ['d0', '80', '28', '00'].map((alpha) => `${colours[1]}${alpha}`);
  return `<linearGradient id="t-${id}" x1=".3" x2=".6" y2="1">${stops(colours)}</linearGradient><radialGradient id="h-${id}">${stops(halo)}</radialGradient>`;
}

/** Centred and 100 across, with no colour of its own. An icon is 512 across. */
function sticker(id: string): string {
  return `<path id="s-${id}" transform="matrix(.195 0 0 .195 -50 -50)" d="${OWN_STICKERS[id] ?? outlineOf(id)}"/>`;
}

function outlineOf(icon: string): string {
  const outline = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons[icon]?.body ?? '')?.[1];
  if (!outline) throw new Error(`game-icons has no icon of one path named ${icon}`);
  return outline;
}
