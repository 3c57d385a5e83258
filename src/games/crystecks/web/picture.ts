import type { Art, Background, Sticker, Tint } from '../rules/cards/art.ts';
import type { Crystal } from '../rules/cards/crystals.ts';

const PLAIN: Readonly<Record<Crystal, readonly [Background, Tint]>> = [
  ['cave', 'pearl'],
  ['emberwood', 'ember'],
  ['glade', 'leaf'],
  ['moonpool', 'sky'],
  ['clouds', 'ice'],
  ['toadstools', 'orchid'],
  ['temple', 'gold'],
];

/** An SVG that refers to the sprite. Art with no background gets its crystal's, and empty art a crystal on it too. */
export function pictureOf({ background, stickers }: Art, crystal: Crystal): string {
  const [usual, tint] = PLAIN[crystal];
  const plain: Sticker[] = background ? [] : [['floating-crystal', 50, 50, 70, 0, tint, 'glow', 0]];
  return `<svg viewBox="0 0 100 100" aria-hidden="true"><use href="#b-${background ?? usual}"/>${(stickers ?? plain).map(drawn).join('')}</svg>`;
}

/** Filters are made of strokes, gradients and copies. A real blur on every card would be slow on a phone. */
function drawn([id, x, y, size, turn, tint, filter, flip]: Sticker): string {
  const scale = flip ? `${-size / 100} ${size / 100}` : size / 100;
  const transform = `translate(${x} ${y})${turn ? ` rotate(${turn})` : ''} scale(${scale})`;
  const look = filter === 'none' ? '' : ` class="fx-${filter}"`;
  const sticker = `<use href="#s-${id}" ${filter === 'outline' ? 'stroke' : 'fill'}="url(#t-${tint})" transform="${transform}"${look}/>`;
  if (filter === 'shadow')
    return `<use href="#s-${id}" transform="translate(2 3) ${transform}" class="fx-shade"/>${sticker}`;
  if (filter !== 'glow' && filter !== 'shine') return sticker;
  return `<circle cx="${x}" cy="${y}" r="${Math.round(size * 0.75)}" fill="url(#h-${tint})"/>${sticker}`;
}
