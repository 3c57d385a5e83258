import { BLUE, COLOURS, CRYSTALS, CYAN, MAGENTA, RED, type Trait, YELLOW } from '../cards/crystals.ts';
import {
  type Duel,
  fiendsOf,
  type Id,
  isFiend,
  other,
  type Piece,
  pieceOf,
  SEATS,
  type Source,
  sideOf,
} from '../duel/state.ts';
import { type Entry, type Host, table } from './entry.ts';
import { has } from './keywords.ts';

export type Thing = 'fiend' | 'player' | 'charm' | 'waiting' | 'fallen';

interface TargetRow extends Entry {
  readonly things: readonly Thing[];
  /** `bearer` is whichever side the charm is put on. */
  readonly side: 'mine' | 'theirs' | 'both' | 'bearer';
  /** The player picks one of what `find` gives. Otherwise the effect reaches them all. */
  readonly chosen?: true;
  readonly namesTrait?: true;
  /** Any, if it does not say. */
  readonly hosts?: readonly Host[];
  find(duel: Duel, source: Source, trait: Trait | undefined): Id[];
}

export type Target = TargetRow & { readonly id: string };

const COMMON = { rarity: 'common', crystals: CRYSTALS } as const;

export const TARGETS = table<TargetRow>({
  itself: {
    ...{ code: 1, ...COMMON, things: ['fiend'], side: 'bearer', hosts: ['fiend', 'fiend-charm'] },
    ...{ en: '{self}', sr: '{self}' },
    find: (duel, { piece, bearer }) => (pieceOf(duel, bearer || piece) ? [bearer || piece] : []),
  },
  enemy: {
    ...{ code: 2, ...COMMON, things: ['fiend', 'player'], side: 'theirs', chosen: true },
    ...{ en: 'your opponent or a chosen enemy fiend', sr: 'protivnik ili izabrano protivničko biće' },
    find: (duel, { seat }) => [...choosable(fiendsOf(duel, other(seat))), other(seat)],
  },
  enemyFiend: {
    ...{ code: 3, ...COMMON, things: ['fiend'], side: 'theirs', chosen: true },
    ...{ en: 'a chosen enemy fiend', sr: 'izabrano protivničko biće' },
    find: (duel, { seat }) => choosable(fiendsOf(duel, other(seat))),
  },
  ownFiend: {
    ...{ code: 4, ...COMMON, things: ['fiend'], side: 'mine', chosen: true },
    ...{ en: 'a chosen fiend of yours', sr: 'tvoje izabrano biće' },
    find: (duel, { seat }) => choosable(fiendsOf(duel, seat)),
  },
  allFiends: {
    ...{ code: 5, rarity: 'rare', crystals: [YELLOW, RED, CYAN], things: ['fiend'], side: 'both' },
    ...{ en: 'every fiend', sr: 'svako biće' },
    find: ({ pieces }) => idsOf(pieces.filter(isFiend)),
  },
  allies: {
    ...{ code: 6, rarity: 'uncommon', crystals: CRYSTALS, things: ['fiend'], side: 'mine' },
    ...{ en: 'each ally', sr: 'svaki saveznik' },
    find: (duel, source) => idsOf(alliesOf(duel, source, undefined)),
  },
  enemyFiends: {
    ...{ code: 7, rarity: 'rare', crystals: COLOURS, things: ['fiend'], side: 'theirs' },
    ...{ en: 'each enemy fiend', sr: 'svako protivničko biće' },
    find: (duel, { seat }) => idsOf(fiendsOf(duel, other(seat))),
  },
  kin: {
    ...{ code: 8, rarity: 'common', crystals: COLOURS, things: ['fiend'], side: 'mine', namesTrait: true },
    ...{ en: 'each ally with the {trait} trait', sr: 'svaki saveznik s osobinom {trait}' },
    find: (duel, source, trait) => idsOf(alliesOf(duel, source, trait)),
  },
  you: {
    ...{ code: 9, ...COMMON, things: ['player'], side: 'mine', en: 'you', sr: 'ti' },
    find: (_, { seat }) => [seat],
  },
  opponent: {
    ...{ code: 10, ...COMMON, things: ['player'], side: 'theirs', en: 'your opponent', sr: 'protivnik' },
    find: (_, { seat }) => [other(seat)],
  },
  players: {
    ...{ code: 11, ...COMMON, things: ['player'], side: 'both', en: 'each player', sr: 'svaki igrač' },
    find: () => [...SEATS],
  },
  charmedPlayer: {
    ...{ code: 12, ...COMMON, things: ['player'], side: 'bearer', hosts: ['player-charm'] },
    ...{ en: 'the charmed player', sr: 'začarani igrač' },
    find: (_, { bearer }) => [bearer],
  },
  waitingCard: {
    ...{ code: 13, rarity: 'common', crystals: [MAGENTA, BLUE, CYAN], things: ['waiting'], side: 'theirs' },
    ...{ chosen: true, en: 'a chosen enemy card that is waiting', sr: 'izabrana protivnička karta koja čeka' },
    find: ({ waiting }, { seat }) => waiting.filter(({ copy }) => copy.owner !== seat).map(({ copy }) => copy.id),
  },
  fallenFiend: {
    ...{ code: 14, ...COMMON, things: ['fallen'], side: 'mine', chosen: true },
    ...{ en: 'a chosen fallen fiend of yours', sr: 'tvoje izabrano palo biće' },
    find: (duel, { seat }) => idsOf(sideOf(duel, seat).fallen.filter(({ card }) => card.type === 'fiend')),
  },
  enemyCharm: {
    ...{ code: 15, ...COMMON, things: ['charm'], side: 'theirs', chosen: true },
    ...{ en: 'a chosen enemy charm', sr: 'izabrana protivnička amajlija' },
    find: ({ pieces }, { seat }) => idsOf(pieces.filter((piece) => !isFiend(piece) && piece.controller !== seat)),
  },
});

/** A fiend is its own bearer. */
export function sideReached({ side }: Target, host: Host): Target['side'] {
  return side === 'bearer' && host === 'fiend' ? 'mine' : side;
}

/** A card's allies are its player's fiends, apart from itself. */
export function alliesOf(duel: Duel, { seat, piece }: Source, trait: Trait | undefined): Piece[] {
  return fiendsOf(duel, seat).filter(({ id, copy }) => id !== piece && (!trait || copy.card.traits.includes(trait)));
}

export function choosable(fiends: readonly Piece[]): Id[] {
  return idsOf(fiends.filter((fiend) => !has(fiend, 'veiled')));
}

export function idsOf(things: readonly { readonly id: Id }[]): Id[] {
  return things.map(({ id }) => id);
}
