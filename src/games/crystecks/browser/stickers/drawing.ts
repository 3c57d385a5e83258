// The server draws its cards with this file too, so it uses nothing of a page. rules/cards/art.ts has the exact types.

export type Sticker = readonly [
  id: string,
  x: number,
  y: number,
  size: number,
  turn: number,
  tint: string,
  filter: string,
  flip: 0 | 1,
];

export interface Art {
  readonly background?: string;
  readonly stickers?: readonly Sticker[];
}

/** What a card's crystal gives to a picture that has no background. */
export type Plain = readonly [background: string, tint: string];

/** Art with no background gets the plain one, and empty art a crystal on it too. */
export function completed({ background, stickers }: Art, [usual, tint]: Plain): Required<Art> {
  const standIn: Sticker[] = background ? [] : [['floating-crystal', 50, 50, 70, 0, tint, 'glow', 0]];
  return { background: background ?? usual, stickers: stickers ?? standIn };
}

export function inSquare(drawing: string): string {
  return `<svg viewBox="0 0 100 100" aria-hidden="true">${drawing}</svg>`;
}

export function drawBackground(id: string): string {
  return `<use href="#b-${id}"/>`;
}

/** Filters are made of strokes, gradients and copies. A real blur on every card would be slow on a phone. */
export function drawSticker([id, x, y, size, turn, tint, filter, flip]: Sticker): string {
  const scale = flip ? `${-size / 100} ${size / 100}` : size / 100;
  const transform = `translate(${x} ${y})${turn ? ` rotate(${turn})` : ''} scale(${scale})`;
  const look = filter === 'none' ? '' : ` class="fx-${filter}"`;
  const sticker = `<use href="#s-${id}" ${filter === 'outline' ? 'stroke' : 'fill'}="url(#t-${tint})" transform="${transform}"${look}/>`;
  if (filter === 'shadow')
    return `<use href="#s-${id}" transform="translate(2 3) ${transform}" class="fx-shade"/>${sticker}`;
  if (filter !== 'glow' && filter !== 'shine') return sticker;
  return `<circle cx="${x}" cy="${y}" r="${Math.round(size * 0.75)}" fill="url(#h-${tint})"/>${sticker}`;
}
