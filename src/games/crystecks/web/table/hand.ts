import type { Translate } from '../../../../i18n/translate.ts';
import { type Crystal, PRISM } from '../../rules/cards/crystals.ts';
import type { CastRefusal } from '../../rules/duel/casting.ts';
import { countOf, shortfall } from '../../rules/duel/energy.ts';
import { type Copy, type Id, type Spectrum, total } from '../../rules/duel/state.ts';
import type { DuelMove } from '../../rules/input.ts';
import type { DuelView, OwnView } from '../../rules/view.ts';
import { crystalName, namingOf } from '../card-text.ts';
import { faceNumber } from './faces.ts';
import { type DuelRegion, type DuelScene, movesIn, openSideOf, pressOn, region, thingOf } from './scene.ts';

type Obstacle =
  | { readonly why: 'colour' | 'energy'; readonly crystal: Crystal; readonly wanted: number; readonly held: number }
  | { readonly why: 'no-target' | 'own-turn' | 'not-now' };

interface Held {
  readonly copy: Copy;
  /** Its own buttons: attune, play or discard. */
  readonly moves: readonly DuelMove[];
  /** A fallen fiend is chosen by a press on the card itself. */
  readonly press?: DuelMove | undefined;
  readonly obstacle?: Obstacle | undefined;
  /** What it has been aimed at, while it is being cast. */
  readonly aims?: readonly Id[] | undefined;
}

/** While a fallen fiend is being chosen, nothing in the hand can be used, so the fallen take its place. */
export const HAND_REGION: DuelRegion = region({
  id: 'hand',
  slot: 'felt',
  template: 'crystecks/table/felt/hand',
  personal: true,
  select: (scene) => {
    const { view } = scene;
    if (!view?.own) return undefined;
    const { fallen, mayAttune } = openSideOf(view.table, view.own.seat);
    const targets = fallen
      .map((copy): Held => ({ copy, moves: [], press: pressOn(copy.id, scene) }))
      .filter(({ press }) => press);
    if (targets.length > 0) return { zone: 'fallen', cards: targets, hasAttuned: false };
    const hasAttuned = !mayAttune && movesIn(scene).some((move) => move.do === 'end');
    return { zone: 'hand', cards: heldCards(scene, view, view.own), hasAttuned };
  },
  present: ({ cards, ...hand }, t) => ({ ...hand, cards: cards.map((card) => presentCard(card, t)) }),
});

function heldCards(scene: DuelScene, { table }: DuelView, { hand, seat, draft }: OwnView): Held[] {
  const { energy } = openSideOf(table, seat);
  const isOwnPhase = table.question?.seat === seat && table.question.kind === 'play';
  return hand.map(({ copy, refusal }) => ({
    copy,
    moves: movesIn(scene).filter((move) => thingOf(move) === copy.id),
    obstacle: refusal && table.turn > 0 ? obstacleOf(copy, refusal, energy, isOwnPhase) : undefined,
    aims: draft?.kind === 'cast' && draft.card === copy.id ? draft.aims : undefined,
  }));
}

function obstacleOf({ card }: Copy, refusal: CastRefusal, energy: Spectrum, isOwnPhase: boolean): Obstacle {
  if (refusal === 'no-target') return { why: refusal };
  if (refusal === 'not-now') return { why: isOwnPhase || card.type === 'cantrip' ? 'not-now' : 'own-turn' };
  const crystal = shortfall(energy, card.cost) as Crystal;
  if (crystal === PRISM) return { why: 'energy', crystal, wanted: card.cost.length, held: total(energy) };
  return { why: 'colour', crystal, wanted: countOf(crystal, card.cost), held: energy[crystal] as number };
}

function presentCard({ copy, moves, press, obstacle, aims }: Held, t: Translate): object {
  const isPlayable = moves.some((move) => move.do === 'cast');
  return {
    ...{ id: copy.id, face: faceNumber(copy), name: namingOf(copy.card, t).name, press, aims },
    look: aims ? ' asking' : isPlayable ? ' playable' : '',
    why: obstacle && wordObstacle(obstacle, t),
    buttons: moves.toReversed().map((move) => ({
      move,
      label: t(`crystecks.do.${move.do as 'attune' | 'cast' | 'discard'}`),
      colour: move.do === 'attune' && crystalName(move.crystal, t),
    })),
  };
}

function wordObstacle(obstacle: Obstacle, t: Translate): string {
  const values = 'crystal' in obstacle ? { ...obstacle, crystal: crystalName(obstacle.crystal, t) } : undefined;
  return t(`crystecks.why.${obstacle.why}`, values);
}
