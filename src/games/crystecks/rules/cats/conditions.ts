import { BLUE, COLOURS, CRYSTALS, CYAN, GREEN, MAGENTA, RED, type Trait, YELLOW } from '../cards/crystals.ts';
import { type Duel, type DuelEvent, type EventKind, type Piece, type Source, sideOf, total } from '../duel/state.ts';
import { type Entry, HOSTS, type Host, table } from './entry.ts';
import { alliesOf } from './targets.ts';

const LOW_HEALTH = 10;
const HIGH_ATTUNEMENT = 5;

/** The condition that says when an effect happens. */
interface MomentRow extends Entry {
  readonly hosts: readonly Host[];
  /** Undefined for a standing effect, which holds for as long as its card is in play. */
  readonly on: EventKind | undefined;
  sees(event: DuelEvent, listener: Piece): boolean;
}

/** A second condition, which must hold at that moment. */
interface ProvisoRow extends Entry {
  readonly namesTrait?: true;
  holds(duel: Duel, source: Source, trait: Trait | undefined): boolean;
}

export type Moment = MomentRow & { readonly id: string };
export type Proviso = ProvisoRow & { readonly id: string };

const IN_PLAY = HOSTS.filter((host) => host !== 'spell');

const ITSELF = {
  hosts: ['fiend', 'fiend-charm'],
  sees: ({ piece }: DuelEvent, { id, bearer }: Piece): boolean => piece === (bearer || id),
} as const;
const YOURS = {
  hosts: IN_PLAY,
  sees: ({ seat, piece }: DuelEvent, { controller, id }: Piece): boolean => seat === controller && piece !== id,
};
const CHARMED_PLAYER = {
  hosts: ['player-charm'],
  sees: ({ seat }: DuelEvent, { bearer }: Piece): boolean => seat === bearer,
} as const;

export const MOMENTS = table<MomentRow>({
  arrives: {
    ...{ code: 1, rarity: 'common', crystals: CRYSTALS, on: 'arrival', hosts: HOSTS },
    ...{ sees: ({ piece }, { id }) => piece === id, en: 'when it arrives', sr: 'kad stigne' },
  },
  dies: {
    ...{ code: 3, rarity: 'common', crystals: CRYSTALS, on: 'death', ...ITSELF },
    ...{ en: 'when {self} dies', sr: 'kad {self} pogine' },
  },
  attacks: {
    ...{ code: 4, rarity: 'common', crystals: CRYSTALS, on: 'attack', ...ITSELF },
    ...{ en: 'when {self} attacks', sr: 'kad {self} napadne' },
  },
  blocks: {
    ...{ code: 5, rarity: 'common', crystals: CRYSTALS, on: 'block', ...ITSELF },
    ...{ en: 'when {self} blocks', sr: 'kad {self} blokira' },
  },
  hits: {
    ...{ code: 6, rarity: 'uncommon', crystals: COLOURS, on: 'hit', ...ITSELF },
    ...{ en: 'when {self} hurts a player in combat', sr: 'kad {self} u borbi rani igrača' },
  },
  upkeep: {
    ...{ code: 7, rarity: 'uncommon', crystals: CRYSTALS, on: 'upkeep', ...YOURS },
    ...{ en: 'at your upkeep', sr: 'u tvojoj pripremi' },
  },
  end: {
    ...{ code: 8, rarity: 'uncommon', crystals: COLOURS, on: 'end', ...YOURS },
    ...{ en: 'at the end of your turn', sr: 'na kraju tvog poteza' },
  },
  attuning: {
    ...{ code: 9, rarity: 'uncommon', crystals: [GREEN, YELLOW, RED], on: 'attuning', ...YOURS },
    ...{ en: 'when you attune', sr: 'kad uskladiš kartu' },
  },
  cantrip: {
    ...{ code: 10, rarity: 'common', crystals: [CYAN, MAGENTA, RED], on: 'cantrip', ...YOURS },
    ...{ en: 'when you cast a cantrip', sr: 'kad baciš trik' },
  },
  healing: {
    ...{ code: 11, rarity: 'uncommon', crystals: [BLUE, GREEN, YELLOW], on: 'healing', ...YOURS },
    ...{ en: 'when you gain health', sr: 'kad dobiješ život' },
  },
  allyArrives: {
    ...{ code: 12, rarity: 'uncommon', crystals: COLOURS, on: 'fiend-arrival', ...YOURS },
    ...{ en: 'when an ally arrives', sr: 'kad stigne saveznik' },
  },
  allyDies: {
    ...{ code: 13, rarity: 'uncommon', crystals: COLOURS, on: 'death', ...YOURS },
    ...{ en: 'when an ally dies', sr: 'kad pogine saveznik' },
  },
  standing: {
    ...{ code: 16, rarity: 'common', crystals: CRYSTALS, on: undefined, hosts: IN_PLAY },
    ...{ sees: () => false, en: 'while it is in play', sr: 'dok je u igri' },
  },
  anyDies: {
    ...{ code: 17, rarity: 'rare', crystals: [MAGENTA, RED, BLUE], on: 'death', hosts: IN_PLAY },
    ...{ sees: () => true, en: 'when any fiend dies', sr: 'kad bilo koje biće pogine' },
  },
  spell: {
    ...{ code: 18, rarity: 'common', crystals: [RED, BLUE, MAGENTA], on: 'spell', ...YOURS },
    ...{ en: 'when you cast a spell', sr: 'kad baciš čaroliju' },
  },
  bearerUpkeep: {
    ...{ code: 19, rarity: 'common', crystals: COLOURS, on: 'upkeep', ...CHARMED_PLAYER },
    ...{ en: 'at the charmed player’s upkeep', sr: 'u pripremi začaranog igrača' },
  },
});

export const PROVISOS = table<ProvisoRow>({
  lowHealth: {
    ...{ code: 2, rarity: 'common', crystals: COLOURS },
    ...{ en: `your health is ${LOW_HEALTH} or less`, sr: `imaš najviše ${LOW_HEALTH} života` },
    holds: (duel, { seat }) => sideOf(duel, seat).health <= LOW_HEALTH,
  },
  highAttunement: {
    ...{ code: 14, rarity: 'common', crystals: CRYSTALS },
    ...{ en: `your attunement is ${HIGH_ATTUNEMENT} or more`, sr: `imaš usklađenje bar ${HIGH_ATTUNEMENT}` },
    holds: (duel, { seat }) => total(sideOf(duel, seat).attunement) >= HIGH_ATTUNEMENT,
  },
  withKin: {
    ...{ code: 15, rarity: 'common', crystals: COLOURS, namesTrait: true },
    ...{ en: 'you have an ally with the {trait} trait', sr: 'imaš saveznika s osobinom {trait}' },
    holds: (duel, source, trait) => alliesOf(duel, source, trait).length > 0,
  },
});
