import { DECK_SIZE } from '../../rules/cards/deck.ts';
import { WISP } from '../../rules/cards/wisp.ts';
import type { Mention } from '../../rules/duel/log.ts';
import { type Copy, type Id, SEATS } from '../../rules/duel/state.ts';
import type { DuelView } from '../../rules/view.ts';
import { faceOf } from '../card-face.ts';
import { type DuelRegion, lyingCopies, region } from './scene.ts';

type Faces = ReadonlyMap<number, Copy['card']>;

const COPIES = SEATS.length * DECK_SIZE;
/** Every made fiend has the same face, which comes after those of the decks. */
const MADE = COPIES;

const known = new WeakMap<DuelView, Faces>();

/**
 * A face is most of a card's bytes, so each has a region of its own, and is sent once: when this viewer first sees it.
 * The other regions name it by its number, and the page copies it in.
 */
export const FACE_REGIONS: readonly DuelRegion[] = Array.from({ length: COPIES + 1 }, (_, number) =>
  region({
    id: `face-${number}`,
    slot: 'notices',
    template: 'crystecks/table/face',
    personal: true,
    select: ({ view }) => view && facesIn(view).get(number),
    present: (card, t) => ({ face: faceOf(card, t) }),
  }),
);

/** The ids of the decks' copies follow one another, so no two leave the same remainder. */
export function faceNumber({ id, made }: { readonly id: Id; readonly made?: true }): number {
  return made ? MADE : id % COPIES;
}

function facesIn(view: DuelView): Faces {
  const faces = known.get(view) ?? gatherFaces(view);
  known.set(view, faces);
  return faces;
}

function gatherFaces({ table, own }: DuelView): Faces {
  const held = [...table.pieces, ...(own?.hand ?? [])].map(({ copy }) => copy);
  // A card that has gone back to a hand can still be read from the line that played it.
  const played = table.log.flatMap((line) => (line.what === 'cast' ? (line.object as Required<Mention>) : []));
  const seen = [...held, ...lyingCopies(table), ...played];
  return new Map([[MADE, WISP], ...seen.map((copy) => [faceNumber(copy), copy.card] as const)]);
}
