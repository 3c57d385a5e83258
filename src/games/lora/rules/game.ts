import type { Fields, Game, Seat, Timer } from '../../../core/game.ts';
import { bots } from '../bot/bot.ts';
import { coach } from '../coach/coach.ts';
import { parseContract } from './contracts.ts';
import { parseCard } from './deck.ts';
import { FAMILY_OPTIONS, HOUSE_RULES, type HouseRules, parseHouseRules, readHouseRules } from './house-rules.ts';
import { type LoraReplay, replayOf } from './replay.ts';
import { SEATS } from './seats.ts';
import { outcomesOf } from './sheet.ts';
import { finish, type LoraMove, type LoraState, leaveSummary, playMove, startGame, turnOf } from './state.ts';
import { type LoraView, viewOf } from './view.ts';

const SUMMARY_MS = 9000;

export const ASSISTS = ['auto-pass', 'auto-play'] as const;

/** Serbian Lora: four players, 32 cards and a list of contracts. docs/rules.md is the rule book. */
export const lora: Game<LoraState, LoraMove, LoraView, HouseRules, LoraReplay> = {
  id: 'lora',
  seats: { min: SEATS.length, max: SEATS.length },
  assists: ASSISTS,
  adjustable: [...HOUSE_RULES, ...FAMILY_OPTIONS],
  takeBack: {
    covers: ({ event }) => event === 'play_card',
    restore: (earlier, { stage, number }) => (stage === 'playing' && number === earlier.number ? earlier : undefined),
  },
  parseOptions: parseHouseRules,
  readOptions: readHouseRules,
  manner: ({ manner }) => manner ?? 'together',
  parseMove,
  start: startGame,
  play: playMove,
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

function prompt(state: LoraState, seat: Seat): string | undefined {
  const { stage, number, deal, ready } = state;
  if (stage === 'summary') return ready.includes(seat) ? undefined : `${number}.ready`;
  if (turnOf(state) !== seat) return undefined;
  return `${number}.${deal.contract ? deal.turns.length : 'choose'}`;
}

function assistedMove({ hand }: LoraView, assists: readonly string[]): LoraMove | undefined {
  if (hand.mustPass && assists.includes('auto-pass')) return { event: 'pass' };
  const [card, another] = hand.legal;
  return card && !another && assists.includes('auto-play') ? { event: 'play_card', card } : undefined;
}

function timer(state: LoraState): Timer<LoraState> | undefined {
  if (state.stage !== 'summary') return undefined;
  return { key: `summary ${state.number}`, ms: SUMMARY_MS, expire: (random) => leaveSummary(state, random) };
}
