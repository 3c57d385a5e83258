import type { Fields, Game, Seat, Setup, Timer } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import type { Result } from '../../../core/result.ts';
import { bots } from '../bot/bot.ts';
import { coach } from '../coach/coach.ts';
import { type Arrangement, parseArrangement } from './arranged/arrangement.ts';
import { playInLesson, scriptedMove, startCourse } from './arranged/course.ts';
import { LEARNER } from './arranged/lessons.ts';
import { startRetry } from './arranged/retry.ts';
import { parseContract } from './contracts.ts';
import { parseCard } from './deck.ts';
import { FAMILY_OPTIONS, HOUSE_RULES, type HouseRules, parseHouseRules, readHouseRules } from './house-rules.ts';
import { type LoraReplay, replayOf } from './replay.ts';
import { SEATS } from './seats.ts';
import { outcomesOf } from './sheet.ts';
import {
  backAt,
  finish,
  type LoraMove,
  type LoraState,
  leaveSummary,
  markOf,
  playMove,
  startGame,
  turnOf,
} from './state.ts';
import { type LoraView, viewOf } from './view.ts';

const SUMMARY_MS = 9000;
/** A retry's scores come with its comparison, so this is only a look at the last cards. */
const LAST_LOOK_MS = 2000;

export const ASSISTS = ['auto-pass', 'auto-play'] as const;

/** Serbian Lora: four players, 32 cards and a list of contracts. docs/rules.md is the rule book. */
export const lora: Game<LoraState, LoraMove, LoraView, HouseRules, LoraReplay> = {
  id: 'lora',
  seats: { min: SEATS.length, max: SEATS.length },
  assists: ASSISTS,
  adjustable: [...HOUSE_RULES, ...FAMILY_OPTIONS],
  takeBack: { covers: ({ event }) => event === 'play_card', mark: markOf, restore: backAt },
  arrangements: {
    parse: (input, rules) => parseArrangement(input, rules as HouseRules),
    isScripted: (arrangement) => (arrangement as Arrangement | undefined)?.kind === 'lessons',
    scriptedMove,
  },
  parseOptions: parseHouseRules,
  readOptions: readHouseRules,
  manner: ({ manner }) => manner ?? 'together',
  parseMove,
  start,
  play,
  stop: finish,
  view: viewOf,
  replay: replayOf,
  prompt,
  assistedMove,
  timer,
  progress: ({ number, sheet }) => ({ part: number, parts: sheet.length }),
  outcomes: ({ stage, sheet, rules }) => (stage === 'finished' ? outcomesOf(sheet, rules) : undefined),
  bots,
  coach,
};

function parseMove(input: Fields): LoraMove | undefined {
  const { event } = input;
  if (event === 'pass' || event === 'ready') return { event };
  if (event === 'play_card') {
    const card = parseCard(input.card);
    return card && { event, card };
  }
  if (event === 'choose_contract') {
    const contract = parseContract(input.contract);
    return contract && { event, contract };
  }
  return undefined;
}

function start(setup: Setup<HouseRules>, random: Random): LoraState {
  const arranged = setup.arrangement as Arrangement | undefined;
  if (!arranged) return startGame(setup, random);
  return arranged.kind === 'lessons' ? startCourse(arranged) : startRetry(arranged, setup.options);
}

function play(state: LoraState, seat: Seat, move: LoraMove, random: Random): Result<LoraState> {
  return state.arranged?.kind === 'lessons'
    ? playInLesson(state, seat, move, random)
    : playMove(state, seat, move, random);
}

function prompt(state: LoraState, seat: Seat): string | undefined {
  const { stage, number, deal, ready, arranged } = state;
  // A lesson goes on when its learner is ready, and a retry ends by itself.
  if (stage === 'summary' && arranged && (arranged.kind === 'retry' || seat !== LEARNER)) return undefined;
  if (stage === 'summary') return ready.includes(seat) ? undefined : `${number}.ready`;
  if (turnOf(state) !== seat) return undefined;
  return `${number}.${deal.contract ? deal.turns.length : 'choose'}`;
}

function assistedMove({ table, hand }: LoraView, assists: readonly string[]): LoraMove | undefined {
  // Even a forced card has its sentence, which must stay until it is read.
  if (table.arranged === 'lessons') return undefined;
  if (hand.mustPass && assists.includes('auto-pass')) return { event: 'pass' };
  const [card, another] = hand.legal;
  return card && !another && assists.includes('auto-play') ? { event: 'play_card', card } : undefined;
}

function timer(state: LoraState): Timer<LoraState> | undefined {
  if (state.stage !== 'summary' || state.arranged?.kind === 'lessons') return undefined;
  const ms = state.arranged ? LAST_LOOK_MS : SUMMARY_MS;
  return { key: `summary ${state.number}`, ms, expire: (random) => leaveSummary(state, random) };
}
