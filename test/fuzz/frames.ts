import fc from 'fast-check';
import { CATALOG } from '../../src/catalog.ts';
import type { Fields, Game } from '../../src/core/game.ts';
import { CONTRACTS } from '../../src/games/lora/rules/contracts.ts';
import { DECK } from '../../src/games/speed/rules/deck.ts';
import { REACTIONS } from '../../src/match/model/chat.ts';
import { CHOICES, MOTIONS } from '../../src/match/model/proposals.ts';
import { CLOCKS } from '../../src/match/model/timing.ts';
import { mostly, text } from './junk.ts';

type Shape = Record<string, fc.Arbitrary<unknown>>;
/** The fields of each frame, by its `event`. */
type Vocabulary = Record<string, Shape>;

/** Whole numbers from just below the range to just above it, as JSON and as a form sends them. */
function around(min: number, max: number): fc.Arbitrary<unknown> {
  const numbers = Array.from({ length: max - min + 3 }, (_, index) => min - 1 + index);
  return mostly(...numbers, ...numbers.map(String), 1.5, Number.MAX_SAFE_INTEGER, undefined);
}

/** Speed's deck holds all of Lora's cards, and some that Lora lacks. */
const card = mostly(...DECK);
const tick = mostly('on', true, '', undefined);

const MOVES: Readonly<Record<string, Vocabulary>> = {
  lora: { play_card: { card }, choose_contract: { contract: mostly(...CONTRACTS) }, pass: {}, ready: {} },
  'lora-pad': {
    move: {
      do: mostly('enter', 'enter', 'correct', 'erase', 'finish'),
      ...{ deal: around(1, 3), contract: mostly(...CONTRACTS), card: around(1, 4), trick: around(1, 4) },
      ...{ counts: fc.oneof(mostly([3, 0, 4, 1], [0, 3, 1, 0]), fc.array(around(0, 8), { maxLength: 5 })) },
      ...{ together: tick, passes: around(0, 21) },
    },
  },
  speed: { play_card: { card, pile: around(1, 2) }, flip: {}, ready: {} },
  'liars-dice': {
    bid: { count: around(1, 15), face: around(1, 6) },
    challenge: {},
    ready: {},
    lift: {},
    call_it_a_day: {},
    play_on: {},
  },
  'hover-duel': { ready: {} },
  crystecks: {
    move: {
      do: mostly(
        ...'keep redraw attune cast aim pay attack attack-all block against withdraw done end pass'.split(' '),
        'discard',
        'cancel',
        'auto-pass',
        'concede',
      ),
      ...{ card: around(11, 70), fiend: around(72, 80), target: fc.oneof(around(1, 2), around(72, 80)) },
      ...{ crystal: around(0, 6), nth: around(0, 1), on: tick },
    },
  },
};

export function movesOf({ id }: Game): Vocabulary {
  const moves = MOVES[id];
  if (!moves) throw new Error(`List the moves of ${id} in test/fuzz/frames.ts`);
  return moves;
}

export function optionsOf(game: Game): Shape {
  const { ticks = [], selections = [] } = CATALOG.find((listing) => listing.game === game)?.presenter ?? {};
  return Object.fromEntries([
    ...ticks.map((name) => [name, fc.oneof({ weight: 6, arbitrary: fc.constantFrom('on', '') }, tick)]),
    ...selections.map(({ name, values }) => [name, mostly(...values, ...values, '2', '101', '-1')]),
  ]);
}

/** The table's commands and the game's own moves. */
export function vocabularyOf(game: Game): Vocabulary {
  const seat = around(1, game.seats.max);
  const motion = mostly(...MOTIONS, 'claim', undefined);
  return {
    ping: {},
    input: { keys: fc.array(around(0, 31), { maxLength: 3 }), tick: around(0, 3), at: around(0, 3) },
    ready: {},
    not_ready: {},
    free_seat: { seat, remove: tick },
    motion: { motion, seat },
    object: { motion, seat },
    stop_countdown: {},
    nudge: { seat },
    here: {},
    vote: { seat, choice: mostly(...CHOICES) },
    add_bot: { seat, level: mostly(...(game.bots?.levels ?? ['easy'])) },
    add_player: { nickname: mostly('Eva', 'Filip', 'ANA', ' ') },
    set_options: { ...optionsOf(game), clock: mostly(...CLOCKS, undefined) },
    hint: {},
    rematch: { everyone: tick, lobby: tick },
    assist: Object.fromEntries((game.assists ?? []).map((name) => [name, tick])),
    chat: { text: mostly('Hi', 'x'.repeat(500)), after: around(0, 2) },
    react: { reaction: mostly(...REACTIONS) },
    ...movesOf(game),
  };
}

export function frameOf(event: string, shape: Shape): fc.Arbitrary<Fields> {
  const stray = fc.oneof({ weight: 5, arbitrary: fc.constant({}) }, fc.dictionary(text, text, { maxKeys: 2 }));
  return fc.tuple(stray, fc.record(shape)).map(([extra, fields]) => ({ ...extra, ...fields, event }));
}
