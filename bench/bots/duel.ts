import type { Seat } from '../../src/core/game.ts';
import { seeded } from '../../src/core/random.ts';
import { lora } from '../../src/games/lora/rules/game.ts';
import type { HouseRules } from '../../src/games/lora/rules/house-rules.ts';
import { ofSeat, SEATS } from '../../src/games/lora/rules/seats.ts';
import { type LoraMove, type LoraState, leaveSummary } from '../../src/games/lora/rules/state.ts';
import { PLAYERS, type PlayerName } from './players.ts';

export interface Duel {
  readonly player: PlayerName;
  readonly against: PlayerName;
  readonly seed: number;
  readonly options?: Partial<HouseRules>;
}

export interface Played {
  /** For each of the 28 deals, the others' mean score less the player's, averaged over the four seats. */
  readonly margins: number[];
  /** Of the player's decisions that had a choice. */
  readonly thinkingMs: number[];
}

/** One game's deals, on the real rules and views, played four times with the player in each seat. */
export function playDuel(duel: Duel, seats: readonly Seat[] = SEATS): Played {
  const answers = new Map<string, LoraMove>();
  const games = seats.map((seat) => playGame(duel, seat, answers));
  const margins = (games[0] as Played).margins.map(
    (_, deal) => games.reduce((sum, game) => sum + (game.margins[deal] as number), 0) / seats.length,
  );
  return { margins, thinkingMs: games.flatMap((game) => game.thinkingMs) };
}

/** An opponent who meets the same position in two of the games makes the same move, which takes luck out of the margin. */
function playGame({ player, against, seed, options = {} }: Duel, seat: Seat, answers: Map<string, LoraMove>): Played {
  const shuffle = seeded(seed);
  const chance = seeded(seed * 5 + seat + 2 ** 30);
  const thinkingMs: number[] = [];
  let state: LoraState = lora.start(
    { seatCount: 4, options: lora.parseOptions(options) as HouseRules, rematches: 0 },
    shuffle,
  );
  while (state.stage !== 'finished') {
    const { turn } = state.deal;
    if (!turn) {
      state = leaveSummary(state, shuffle);
      continue;
    }
    const view = lora.view(state, turn);
    const position = JSON.stringify([state.number, state.deal.contract, state.deal.turns, view.hand.choices]);
    const began = performance.now();
    const move =
      turn === seat ? PLAYERS[player](view, chance) : (answers.get(position) ?? PLAYERS[against](view, chance));
    if (turn !== seat) answers.set(position, move);
    if (turn === seat && view.hand.legal.length + view.hand.choices.length > 1)
      thinkingMs.push(performance.now() - began);
    const played = lora.play(state, turn, move, shuffle);
    if (!played.ok) throw new Error(`A bot's move was refused: ${played.refusal}`);
    state = played.value;
  }
  const margins = state.sheet.map(({ score }) => {
    const points = score?.points ?? [0, 0, 0, 0];
    return (points.reduce((sum, each) => sum + each) - 4 * ofSeat(points, seat)) / 3;
  });
  return { margins, thinkingMs };
}
