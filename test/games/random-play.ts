import type { Game, Seat, Setup } from '../../src/core/game.ts';
import type { Random } from '../../src/core/random.ts';
import { seeded } from '../../src/core/random.ts';
import type { EventOf } from '../../src/match/model/events.ts';

export interface Offer<Move> {
  readonly seat: Seat;
  readonly move: Move;
}

/** What play needs beyond the `Game` interface. */
export interface Playable<State, Move, View, Options> {
  readonly game: Game<State, Move, View, Options>;
  /** A game that takes more moves and timeouts than this counts as endless. */
  readonly mostSteps: number;
  /** What a player with a prompt could click, known from their view alone. */
  offeredMoves(view: View): Move[];
}

export interface Step<State, Move> {
  /** Undefined for the start, for a timer that ran out, and for a round in real time. */
  readonly offer: Offer<Move> | undefined;
  readonly round?: EventOf<'round'>;
  readonly draws: number[];
  readonly state: State;
}

export function seatsOf(seatCount: number): Seat[] {
  return Array.from({ length: seatCount }, (_, index) => index + 1);
}

export function offersIn<State, Move, View, Options>(
  { game, offeredMoves }: Playable<State, Move, View, Options>,
  state: State,
  seatCount: number,
): Offer<Move>[] {
  return seatsOf(seatCount)
    .filter((seat) => game.prompt(state, seat) !== undefined)
    .flatMap((seat) => offeredMoves(game.view(state, seat)).map((move) => ({ seat, move })));
}

/** If the game is in the middle of a round in real time: how that ends when everyone mashes keys. */
export function playedRound({ simulation, seats }: Game, state: unknown, random: Random): EventOf<'round'> | undefined {
  if (simulation?.motion(state) !== 'moving') return undefined;
  let world = simulation.begin(state);
  while (!simulation.result(world)) {
    world = simulation.step(
      world,
      seatsOf(seats.max).map(() => random(simulation.keysBelow)),
    );
  }
  return { type: 'round', round: simulation.round(state), result: simulation.result(world) };
}

/** Plays until the game ends, sticks or runs too long. `guard` sees each state and move before the game does. */
export function playRandomly<State, Move, View, Options>(
  playable: Playable<State, Move, View, Options>,
  setup: Setup<Options>,
  seed: number,
  guard = <T>(value: T): T => value,
): Step<State, Move>[] {
  const { game, mostSteps } = playable;
  const chance = seeded(seed);
  const steps: Step<State, Move>[] = [];
  const take = (offer: Offer<Move> | undefined, change: (random: Random) => State): State => {
    const draws: number[] = [];
    const state = change((below) => {
      draws.push(chance(below));
      return draws.at(-1) as number;
    });
    steps.push({ offer, draws, state });
    return guard(state);
  };

  let state = take(undefined, (random) => game.start(guard(setup), random));
  while (!game.outcomes(state) && steps.length <= mostSteps) {
    const round = playedRound(game, state, chance);
    if (round) {
      steps.push({
        offer: undefined,
        draws: [],
        round,
        state: game.simulation.record(state, round.round, round.result),
      });
      state = guard(steps.at(-1).state);
      continue;
    }
    const offers = offersIn(playable, state, setup.seatCount);
    const timer = game.timer(state);
    if (offers.length === 0 && !timer) break;
    const offer = offers[chance(offers.length + (timer ? 1 : 0))];
    state = take(offer, (random) => {
      if (!offer) return timer?.expire(random) as State;
      const played = game.play(state, offer.seat, guard(offer.move), random);
      if (!played.ok) throw new Error(`${JSON.stringify(offer)} was offered, then refused: ${played.refusal}`);
      return played.value;
    });
  }
  return steps;
}
