import type { Seat } from '../../src/core/game.ts';
import { seeded } from '../../src/core/random.ts';
import { bots, choiceFor } from '../../src/games/crystecks/bot/bot.ts';
import type { Deck } from '../../src/games/crystecks/rules/cards/deck.ts';
import { choose } from '../../src/games/crystecks/rules/duel/choices.ts';
import type { Duel } from '../../src/games/crystecks/rules/duel/state.ts';
import { crystecks } from '../../src/games/crystecks/rules/game.ts';
import type { DuelMove } from '../../src/games/crystecks/rules/input.ts';
import { STARTERS } from '../../src/games/crystecks/rules/sets/starters.ts';

export type PlayerName = 'random' | 'easy' | 'medium' | 'expert';

export interface Pairing {
  readonly players: readonly [PlayerName, PlayerName];
  /** A number is a place in the list of starter decks. */
  readonly decks: readonly [Deck | number, Deck | number];
  /** It settles the shuffles and who starts. */
  readonly seed: number;
}

export interface Played extends Pairing {
  readonly winner: Seat | undefined;
  readonly first: Seat;
  readonly turns: number;
  /** Each of an expert's searches. */
  readonly thinkingMs: readonly number[];
}

/** A bot's whole choice is made at once. At a table it is asked again for each move of that choice, with the same answer. */
export function playDuel(pairing: Pairing): Played {
  const { players, decks, seed } = pairing;
  const [chance, whim] = [seeded(seed), seeded(-seed)];
  const options = { manner: 'leisure', guided: false } as const;
  const loadouts = decks.map((deck) => (typeof deck === 'number' ? STARTERS[deck] : deck));
  let duel: Duel = crystecks.start({ seatCount: 2, options, rematches: 0, loadouts }, chance);
  const thinkingMs: number[] = [];
  while (!duel.ending) {
    const seat = crystecks.prompt(duel, 1) ? 1 : 2;
    const [player, view] = [players[seat - 1] as PlayerName, crystecks.view(duel, seat)];
    if (player === 'random' || duel.turn === 0) {
      const moves = view.own?.moves ?? [];
      const move = player === 'random' ? (moves[whim(moves.length)] as DuelMove) : bots.move(view, player, whim);
      const played = crystecks.play(duel, seat, move, chance);
      if (!played.ok) throw new Error(`${JSON.stringify(move)} was refused: ${played.refusal}`);
      duel = played.value;
    } else {
      const began = performance.now();
      const choice = choiceFor(view, player);
      if (bots.searches(view, player)) thinkingMs.push(performance.now() - began);
      choose(duel, choice, chance);
    }
  }
  return { ...pairing, winner: duel.ending.winner, first: duel.first, turns: duel.turn, thinkingMs };
}
