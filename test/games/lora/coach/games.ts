import type { Seat } from '../../../../src/core/game.ts';
import { seeded } from '../../../../src/core/random.ts';
import { bots } from '../../../../src/games/lora/bot/bot.ts';
import { coach, type Question } from '../../../../src/games/lora/coach/coach.ts';
import { ALL_CONTRACTS } from '../../../../src/games/lora/rules/contracts.ts';
import { lora } from '../../../../src/games/lora/rules/game.ts';
import { pointsOption } from '../../../../src/games/lora/rules/house-rules.ts';
import type { LoraState } from '../../../../src/games/lora/rules/state.ts';
import { family } from '../family/any-rules.ts';
import { moved, newGame, randomMove } from '../play.ts';

/** A decision, and the game as it truly stood then. */
export interface Faced {
  readonly question: Question;
  readonly state: LoraState;
}

const TICKS = ['early-end', 'passing-costs', 'sixth-trick', 'double-king'];

/** One deal between a player at random and the three levels. The seed picks the contract, in turn, and the rules. */
export function decisionsOf(seed: number): Faced[] {
  const random = seeded(seed);
  const contract = ALL_CONTRACTS[seed % ALL_CONTRACTS.length] ?? 'lora';
  const chooses = random(3) === 0;
  const rules = family({
    contracts: chooses ? ALL_CONTRACTS.join() : contract,
    dealers: random(2) ? 4 : 1,
    'leader-chooses': chooses,
    ...Object.fromEntries(TICKS.map((rule) => [rule, random(3) === 0])),
    ...(random(4) === 0 && { [pointsOption(contract)]: 1 + random(12) }),
  });
  const states = new Map<string | undefined, LoraState>();
  let state = newGame(rules, random(4), random);
  while (state.stage === 'playing') {
    const seat = state.deal.turn as Seat;
    const level = bots.levels[seat - 1];
    states.set(lora.prompt(state, seat), state);
    if (!state.deal.contract) state = moved(state, seat, { event: 'choose_contract', contract });
    else if (level) state = moved(state, seat, bots.move(lora.view(state, seat), level, random));
    else state = randomMove(state, random);
  }
  return coach.questions(state, 1).map((question) => ({ question, state: states.get(question.prompt) as LoraState }));
}
