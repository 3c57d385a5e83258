import type { Seat, Viewer } from '../../../core/game.ts';
import type { Ending } from '../../../core/race.ts';
import type { Card } from './deck.ts';
import { cardsIn, type Hand, isStuck, type Pile, type Play, playsOf } from './layout.ts';
import { at, type Pair, pairOf } from './pair.ts';
import { type RoundResult, type SpeedState, type Stage, winsOf } from './state.ts';

export interface PileView {
  /** Undefined while the cards are face down. */
  readonly top: Card | undefined;
  /** The card that it covers. */
  readonly under: Card | undefined;
  /** Undefined for a card that was turned over. */
  readonly by: Seat | undefined;
  readonly size: number;
  readonly reserve: number;
}

export interface SideView {
  readonly held: number;
  readonly stock: number;
}

/** What anyone standing by the table can see. */
export interface TableView {
  readonly rounds: number;
  readonly round: number;
  readonly stage: Stage;
  readonly results: readonly RoundResult[];
  readonly wins: Pair<number>;
  readonly sides: Pair<SideView>;
  readonly piles: Pair<PileView>;
  /** Neither player has a play, so a flip is due. */
  readonly stuck: boolean;
  readonly agreed: readonly Seat[];
  readonly ending: Ending | undefined;
}

export interface HandView {
  readonly seat: Seat | undefined;
  /** Empty while the cards are face down. */
  readonly cards: Hand;
  readonly plays: readonly Play[];
}

export interface SpeedView {
  readonly table: TableView;
  readonly hand: HandView;
}

export function viewOf(state: SpeedState, viewer: Viewer): SpeedView {
  return { table: tableOf(state), hand: handOf(state, viewer === 'spectator' ? undefined : viewer) };
}

function isFaceUp({ stage, ending }: SpeedState): boolean {
  return ending ? ending.by === 'play' : stage !== 'dealt' && stage !== 'paused';
}

function tableOf(state: SpeedState): TableView {
  const { rounds, stage, results, layout, agreed, ending } = state;
  return {
    rounds,
    round: results.length + (stage === 'won' || ending?.by === 'play' ? 0 : 1),
    stage,
    results,
    wins: winsOf(results),
    sides: pairOf((seat) => {
      const { hand, stock } = at(layout.sides, seat);
      return { held: cardsIn(hand).length, stock: stock.length };
    }),
    piles: pairOf((pile) => pileOf(at(layout.piles, pile), isFaceUp(state))),
    stuck: stage === 'racing' && isStuck(layout),
    agreed,
    ending,
  };
}

function pileOf({ cards, reserve, run }: Pile, faceUp: boolean): PileView {
  return {
    top: faceUp ? cards[0] : undefined,
    under: faceUp ? cards[1] : undefined,
    by: faceUp ? run?.seat : undefined,
    size: cards.length,
    reserve: reserve.length,
  };
}

function handOf(state: SpeedState, seat: Seat | undefined): HandView {
  if (!seat || !isFaceUp(state)) return { seat, cards: [], plays: [] };
  const { layout, stage } = state;
  return { seat, cards: at(layout.sides, seat).hand, plays: stage === 'racing' ? playsOf(layout, seat) : [] };
}
