import { BLUE, COLOURS, CYAN, GREEN, MAGENTA, PRISM, RED, YELLOW } from '../cards/crystals.ts';
import { WISP } from '../cards/wisp.ts';
import { arrive, depart, discard, draw, heal, hurt, putAway, takeFallen } from '../duel/changes.ts';
import {
  type Cast,
  type Copy,
  CROWDED,
  fiendsOf,
  isPlayer,
  NOTHING,
  type Piece,
  pieceOf,
  plus,
  sideOf,
} from '../duel/state.ts';
import type { ActionRow, Deed } from './action.ts';
import { BOOSTS } from './boosts.ts';
import { table } from './entry.ts';

const FOR_YOU = { takes: ['player'], usual: 'you', helps: true } as const;
const AT_A_FIEND = { takes: ['fiend'], usual: 'enemyFiend', helps: false } as const;
const AT_AN_ENEMY = { takes: ['fiend', 'player'], usual: 'enemy', helps: false } as const;
const FOR_THE_FALLEN = { takes: ['fallen'], usual: 'fallenFiend', helps: true } as const;

const aimedPiece = ({ duel, target }: Deed): Piece => pieceOf(duel, target) as Piece;
const doom = (deed: Deed): void => void Object.assign(aimedPiece(deed), { doomed: true });

export const ACTIONS = table<ActionRow>({
  ...BOOSTS,
  heal: {
    ...{ code: 1, rarity: 'common', crystals: [BLUE, GREEN, YELLOW, CYAN, PRISM], ...FOR_YOU, most: 8, unit: 'health' },
    ...{ en: '{target} gains {amount}', sr: '{target} dobija {amount}', logsItself: true },
    toYou: { en: 'you gain {amount}', sr: 'dobijaš {amount}' },
    apply: ({ duel, target, amount, cause }) => heal(duel, target, amount, cause),
  },
  draw: {
    ...{ code: 2, rarity: 'common', crystals: [BLUE, CYAN, MAGENTA, PRISM], ...FOR_YOU, most: 3, unit: 'cards' },
    ...{ en: '{target} draws {amount}', sr: '{target} vuče {amount}', logsItself: true, refills: true },
    toYou: { en: 'you draw {amount}', sr: 'vučeš {amount}' },
    apply: ({ duel, target, amount, cause }) => draw(duel, target, amount, cause),
  },
  damage: {
    ...{ code: 3, rarity: 'common', crystals: [RED, YELLOW, PRISM], ...AT_AN_ENEMY, most: 8, unit: 'damage' },
    ...{ en: '{target} takes {amount}', sr: '{target} trpi {amount}', logsItself: true },
    toYou: { en: 'you take {amount}', sr: 'trpiš {amount}' },
    apply: ({ duel, target, amount, cause }) => hurt(duel, target, amount, cause),
  },
  discard: {
    ...{ code: 4, rarity: 'common', crystals: [MAGENTA], takes: ['player'], usual: 'opponent', helps: false, most: 3 },
    ...{ en: '{target} discards {amount} by chance', sr: '{target} nasumice odbacuje {amount}' },
    ...{ unit: 'cards', logsItself: true },
    toYou: { en: 'you discard {amount} by chance', sr: 'nasumice odbacuješ {amount}' },
    apply({ duel, target, amount, cause, random }) {
      const side = sideOf(duel, target);
      for (let left = Math.min(amount, side.hand.length); left > 0; left--) {
        discard(duel, side.hand[random(side.hand.length)] as Copy, cause);
      }
    },
  },
  exhaust: {
    ...{ code: 9, rarity: 'common', crystals: [YELLOW, CYAN, MAGENTA], ...AT_A_FIEND },
    ...{ en: '{target} is exhausted', sr: '{target} se iscrpljuje' },
    apply: (deed) => Object.assign(aimedPiece(deed), { exhausted: true }),
  },
  ready: {
    ...{ code: 10, rarity: 'common', crystals: [CYAN, GREEN, YELLOW], ...AT_A_FIEND, usual: 'ownFiend', helps: true },
    ...{ en: '{target} is no longer exhausted', sr: '{target} se odmara od iscrpljenosti' },
    apply: (deed) => Object.assign(aimedPiece(deed), { exhausted: false, lulled: false }),
  },
  dismiss: {
    ...{ code: 11, rarity: 'common', crystals: [CYAN, BLUE], ...AT_A_FIEND },
    ...{ en: '{target} returns to its owner’s hand', sr: '{target} se vraća vlasniku u ruku' },
    apply: (deed) => depart(deed.duel, aimedPiece(deed), 'hand'),
  },
  destroy: {
    ...{ code: 12, rarity: 'uncommon', crystals: [YELLOW, MAGENTA], ...AT_A_FIEND },
    ...{ en: '{target} is destroyed', sr: '{target} se uništava', apply: doom },
  },
  revive: {
    ...{ code: 13, rarity: 'rare', crystals: [BLUE, GREEN], ...FOR_THE_FALLEN },
    ...{ en: '{target} returns to the battlefield', sr: '{target} se vraća na bojište' },
    apply: ({ duel, source, target }) => arrive(duel, takeFallen(duel, source.seat, target)),
  },
  make: {
    ...{ code: 14, rarity: 'common', crystals: COLOURS, ...FOR_YOU, most: 4, unit: 'wisps', logsItself: true },
    ...{ en: '{target} gets {amount}', sr: '{target} dobija {amount}' },
    toYou: { en: 'you get {amount}', sr: 'dobijaš {amount}' },
    apply({ duel, target, amount, cause }) {
      for (let left = Math.min(amount, CROWDED - fiendsOf(duel, target).length); left > 0; left--) {
        arrive(duel, { id: ++duel.lastId, owner: target, card: WISP, made: true }, NOTHING, cause);
      }
    },
  },
  attune: {
    ...{ code: 15, rarity: 'common', crystals: [GREEN], ...FOR_YOU, most: 2 },
    ...{ en: '{target} gains {count} attunement ({crystal})', sr: '{target} dobija usklađenje +{count} ({crystal})' },
    toYou: { en: 'you gain {count} attunement ({crystal})', sr: 'dobijaš usklađenje +{count} ({crystal})' },
    apply({ duel, source, target, amount }) {
      const side = sideOf(duel, target);
      side.attunement = plus(side.attunement, source.copy.card.crystal, amount);
    },
  },
  charge: {
    ...{ code: 16, rarity: 'common', crystals: [RED, GREEN, CYAN, PRISM], ...FOR_YOU, most: 3 },
    ...{ en: '{target} gains {count} energy ({crystal})', sr: '{target} dobija energiju +{count} ({crystal})' },
    toYou: { en: 'you gain {count} energy ({crystal})', sr: 'dobijaš energiju +{count} ({crystal})' },
    refills: true,
    apply({ duel, source, target, amount }) {
      const side = sideOf(duel, target);
      side.energy = plus(side.energy, source.copy.card.crystal, amount);
    },
  },
  cancel: {
    ...{ code: 17, rarity: 'uncommon', crystals: [MAGENTA], takes: ['waiting'], usual: 'waitingCard', helps: false },
    ...{ en: '{target} is cancelled', sr: '{target} se poništava', cantripOnly: true },
    apply({ duel, target }) {
      const cancelled = duel.waiting.find(({ copy }) => copy.id === target) as Cast;
      duel.waiting = duel.waiting.filter((cast) => cast !== cancelled);
      putAway(duel, cancelled.copy, 'fallen');
    },
  },
  shield: {
    ...{ code: 18, rarity: 'common', crystals: [YELLOW, BLUE], takes: ['fiend', 'player'], usual: 'ownFiend' },
    ...{ en: '{target} gets a shield of {count}', sr: '{target} dobija štit {count}', helps: true, most: 6 },
    toYou: { en: 'you get a shield of {count}', sr: 'dobijaš štit {count}' },
    apply(deed) {
      (isPlayer(deed.target) ? sideOf(deed.duel, deed.target) : aimedPiece(deed)).shield += deed.amount;
    },
  },
  drain: {
    ...{ code: 19, rarity: 'common', crystals: [MAGENTA, BLUE], ...AT_AN_ENEMY, most: 5, unit: 'damage' },
    en: '{target} takes {amount}, and you gain as much health',
    sr: '{target} trpi {amount}, a ti dobijaš toliko života',
    toYou: { en: 'you take {amount}, and gain as much health', sr: 'trpiš {amount}, pa dobijaš toliko života' },
    ...{ logsItself: true, enemyOnly: true },
    apply: ({ duel, source, target, amount, cause }) =>
      heal(duel, source.seat, hurt(duel, target, amount, cause), cause),
  },
  borrow: {
    ...{ code: 20, rarity: 'rare', crystals: [MAGENTA], ...AT_A_FIEND, enemyOnly: true },
    en: '{target} changes sides for this turn, ready to attack',
    sr: '{target} menja stranu do kraja poteza i može odmah da napadne',
    apply: (deed) => Object.assign(aimedPiece(deed), { controller: deed.source.seat, exhausted: false, fresh: false }),
  },
  recall: {
    ...{ code: 25, rarity: 'common', crystals: [BLUE, GREEN], ...FOR_THE_FALLEN, refills: true },
    ...{ en: '{target} returns to its owner’s hand', sr: '{target} se vraća vlasniku u ruku' },
    apply: ({ duel, source, target }) => putAway(duel, takeFallen(duel, source.seat, target), 'hand'),
  },
  shatter: {
    ...{ code: 26, rarity: 'common', crystals: [GREEN, RED, YELLOW, PRISM], takes: ['charm'], usual: 'enemyCharm' },
    ...{ en: '{target} is destroyed', sr: '{target} se uništava', helps: false, apply: doom },
  },
  lull: {
    ...{ code: 27, rarity: 'common', crystals: [YELLOW, CYAN], ...AT_A_FIEND },
    en: '{target} is exhausted, and stays so through its next upkeep',
    sr: '{target} se iscrpljuje i ne odmara se u sledećoj pripremi',
    apply: (deed) => Object.assign(aimedPiece(deed), { exhausted: true, lulled: true }),
  },
});
