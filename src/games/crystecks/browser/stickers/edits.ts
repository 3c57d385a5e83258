import { type Art, completed, type Plain, type Sticker } from './drawing.ts';

export const MEASURES = ['x', 'y', 'size', 'turn'] as const;
export type Measure = (typeof MEASURES)[number];
export type Pose = Readonly<Record<Measure, number>>;

/** A sticker with its values named. */
export interface Layer extends Pose {
  readonly id: string;
  readonly tint: string;
  readonly filter: string;
  readonly flip: 0 | 1;
}

interface Range {
  readonly least: number;
  readonly most: number;
}

export interface Limits extends Readonly<Record<Measure, Range>> {
  readonly stickers: number;
}

/** A picture, and which of its stickers the tools work on. */
export interface Work {
  readonly art: Art;
  readonly chosen: number;
}

/** A picture as it is seen. With no layers, none is chosen. */
export interface Easel extends Work, Required<Art> {
  readonly layers: readonly Layer[];
  readonly layer: Layer | undefined;
  readonly limits: Limits;
}

/** An edit that cannot be made gives back the picture as it was. */
export type Edit = (easel: Easel) => Work;

/** A new sticker takes the first of these that is free, so that it hides no other. */
const SPOTS = [
  { x: 50, y: 52, size: 70 },
  ...[76, 24].flatMap((y) => [24, 76].map((x) => ({ x, y, size: 38 }))),
  ...[16, 84].flatMap((far) => [
    { x: 50, y: far, size: 28 },
    { x: far, y: 50, size: 28 },
  ]),
] as const;
const SPOT_REACH = 16;
const COPY_SHIFT = 8;

export function easelOf({ art, chosen }: Work, plain: Plain, limits: Limits): Easel {
  const { background, stickers } = completed(art, plain);
  const layers = stickers.map(layerOf);
  const within = Math.max(0, Math.min(chosen, layers.length - 1));
  return { art, chosen: within, background, stickers, layers, layer: layers[within], limits };
}

export function isFull({ layers, limits }: Easel): boolean {
  return layers.length >= limits.stickers;
}

/** The crystal that stands in for an empty picture gives way to the first sticker. */
export function add(id: string, tint: string): Edit {
  return (easel) => {
    if (isFull(easel)) return easel;
    const layers = easel.art.stickers ? easel.layers : [];
    const isFree = ({ x, y }: Pick<Pose, 'x' | 'y'>): boolean =>
      layers.every((layer) => Math.hypot(layer.x - x, layer.y - y) > SPOT_REACH);
    const spot = SPOTS.find(isFree) ?? SPOTS[0];
    return withLayers(easel, [...layers, { id, ...spot, turn: 0, tint, filter: 'none', flip: 0 }], layers.length);
  };
}

export function setBackground(background: string): Edit {
  return ({ art, chosen }) => ({ art: { background, stickers: art.stickers }, chosen });
}

export function alter(change: (layer: Layer) => Partial<Layer>): Edit {
  return onChosen((layer, { layers, chosen }) => [layers.with(chosen, { ...layer, ...change(layer) }), chosen]);
}

export function nudge(measure: Measure, by: number): Edit {
  return alter((layer) => ({ [measure]: layer[measure] + by }));
}

export function reorder(by: 1 | -1): Edit {
  return onChosen((layer, { layers, chosen }) => {
    const other = layers[chosen + by];
    return other && [layers.with(chosen, other).with(chosen + by, layer), chosen + by];
  });
}

export const flip: Edit = alter((layer) => ({ flip: layer.flip ? 0 : 1, turn: -layer.turn }));

export const remove: Edit = onChosen((_, { layers, chosen }) => [layers.toSpliced(chosen, 1), chosen - 1]);

export const duplicate: Edit = onChosen((layer, easel) => {
  const shifted = (place: number): number => place + (place > 80 ? -COPY_SHIFT : COPY_SHIFT);
  const copy = { ...layer, x: shifted(layer.x), y: shifted(layer.y) };
  return isFull(easel) ? undefined : [easel.layers.toSpliced(easel.chosen + 1, 0, copy), easel.chosen + 1];
});

function onChosen(change: (layer: Layer, easel: Easel) => [layers: Layer[], chosen: number] | undefined): Edit {
  return (easel) => {
    const changed = easel.layer && change(easel.layer, easel);
    return changed ? withLayers(easel, ...changed) : easel;
  };
}

/** A picture that loses its last sticker names its background, or the stand-in would appear on it. */
function withLayers({ art, background, limits }: Easel, layers: readonly Layer[], chosen: number): Work {
  if (layers.length === 0) return { art: { background }, chosen };
  return { art: { background: art.background, stickers: layers.map((layer) => stickerOf(layer, limits)) }, chosen };
}

function layerOf([id, x, y, size, turn, tint, filter, flip]: Sticker): Layer {
  return { id, x, y, size, turn, tint, filter, flip };
}

/** A turn goes on round the circle, and the other measures stop at their limits. */
function stickerOf(layer: Layer, limits: Limits): Sticker {
  const turn = Math.abs(layer.turn) > 180 ? layer.turn - 360 * Math.round(layer.turn / 360) : layer.turn;
  const held = (value: number, { least, most }: Range): number => Math.min(most, Math.max(least, Math.round(value)));
  const place = [held(layer.x, limits.x), held(layer.y, limits.y)] as const;
  return [
    layer.id,
    ...place,
    held(layer.size, limits.size),
    held(turn, limits.turn),
    layer.tint,
    layer.filter,
    layer.flip,
  ];
}
