import type { Random } from '../../../src/core/random.ts';
import { seeded } from '../../../src/core/random.ts';
import type { Result } from '../../../src/core/result.ts';
import type { Contract } from '../../../src/games/lora/rules/contracts.ts';
import { type Deal, type Hands, openDeal, takeTurn } from '../../../src/games/lora/rules/deal.ts';
import { lora } from '../../../src/games/lora/rules/game.ts';
import type { HouseRules } from '../../../src/games/lora/rules/house-rules.ts';
import { SEATS } from '../../../src/games/lora/rules/seats.ts';
import type { LoraMove, LoraState } from '../../../src/games/lora/rules/state.ts';
import { offeredMoves } from '../../support/autoplay.ts';
import { rules, turns } from '../../support/notation.ts';
import { drawsFor, scripted } from '../../support/stacked-deck.ts';
import type { Script } from './deals.ts';

const MOST_MOVES = 3000;

export function accepted<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`Refused: ${result.refusal}`);
  return result.value;
}

export function refusalOf(result: Result<unknown>): string | undefined {
  return result.ok ? undefined : result.refusal;
}

/** Seat 1 deals. Turns left over when the deal ends are not played, since a house rule may end it early. */
export function dealAfter(contract: Contract, script: Script, houseRules = rules()): Deal {
  return turns(script.turns).reduce(
    (deal, turn) => (deal.turn ? accepted(takeTurn(deal, turn, houseRules)) : deal),
    openDeal(1, contract, script.hands),
  );
}

export function newGame(options: HouseRules = rules(), rematches = 0, random = seeded(1)): LoraState {
  return lora.start({ seatCount: 4, options, rematches }, random);
}

export function moved(state: LoraState, seat: number, move: LoraMove, random = seeded(state.number)): LoraState {
  return accepted(lora.play(state, seat, move, random));
}

export function played(state: LoraState, text: string): LoraState {
  return turns(text).reduce(
    (before, { seat, action }) =>
      moved(before, seat, action === 'pass' ? { event: 'pass' } : { event: 'play_card', card: action }),
    state,
  );
}

export function randomMove(state: LoraState, random: Random): LoraState {
  const seat = SEATS.find((each) => lora.prompt(state, each)) ?? 0;
  const moves = offeredMoves(lora.view(state, seat));
  return moved(state, seat, moves[random(moves.length)] as LoraMove, random);
}

/** Every state of random play, from this one to the first that is `reached`. */
export function statesUntil(start: LoraState, reached: (state: LoraState) => boolean, random = seeded(2)): LoraState[] {
  const states = [start];
  for (let state = start; !reached(state); states.push(state)) {
    if (states.length > MOST_MOVES) throw new Error('The game never got there');
    state = randomMove(state, random);
  }
  return states;
}

export function playedUntil(start: LoraState, reached: (state: LoraState) => boolean): LoraState {
  return statesUntil(start, reached).at(-1) as LoraState;
}

export const inSummary = (state: LoraState): boolean => state.stage === 'summary';
export const isFinished = (state: LoraState): boolean => state.stage === 'finished';

/** A game at the start of one of its first seven deals, with these hands. */
export function gameAt(number: number, hands: Hands, options = rules()): LoraState {
  const stacked = scripted(drawsFor(hands));
  if (number === 1) return newGame(options, 0, stacked);
  const before = playedUntil(newGame(options), (state) => inSummary(state) && state.number === number - 1);
  return SEATS.reduce((state, seat) => moved(state, seat, { event: 'ready' }, stacked), before);
}
