import { parseWhole } from '../../../../core/fields.ts';
import type { Fields, Game } from '../../../../core/game.ts';
import { lora } from '../game.ts';
import { type HouseRules, parseHouseRules, readHouseRules } from '../house-rules.ts';
import { outcomesOf } from '../sheet.ts';
import { parseEntry } from './entry.ts';
import { finish, KEEPER, type PadMove, type PadState, playMove, startPad } from './state.ts';

/** These change how the server plays the cards, and no score. */
const UNUSED_OPTIONS: Fields = { 'early-end': undefined, manner: undefined };

export function appliesToPad(option: string): boolean {
  return !(option in UNUSED_OPTIONS);
}

/** The sheet of a game of Lora that is played with real cards. docs/games/score-pad.md describes it. */
export const loraPad: Game<PadState, PadMove, PadState, HouseRules> = {
  id: 'lora-pad',
  padOf: lora.id,
  seats: lora.seats,
  adjustable: (lora.adjustable ?? []).filter(appliesToPad),
  parseOptions: (input) => parseHouseRules({ ...input, ...UNUSED_OPTIONS }),
  readOptions: (input) => readHouseRules({ ...input, ...UNUSED_OPTIONS }),
  manner: () => 'one-device',
  parseMove,
  start: startPad,
  play: playMove,
  stop: finish,
  view: (state) => state,
  prompt: ({ finished, revision }, seat) => (seat === KEEPER && !finished ? `${revision}` : undefined),
  timer: () => undefined,
  progress: ({ entries, sheet }) => ({ part: Math.min(entries.length + 1, sheet.length), parts: sheet.length }),
  outcomes: ({ finished, sheet, rules }) => (finished ? outcomesOf(sheet, rules) : undefined),
};

function parseMove(input: Fields): PadMove | undefined {
  const { event, do: action } = input;
  if (event !== 'move') return undefined;
  if (action === 'finish') return { event, do: action };
  const deal = parseWhole(input.deal);
  if (deal === undefined || deal < 1) return undefined;
  if (action === 'erase') return { event, do: action, deal };
  const entry = parseEntry(input);
  return entry && (action === 'enter' || action === 'correct') ? { event, do: action, deal, ...entry } : undefined;
}
