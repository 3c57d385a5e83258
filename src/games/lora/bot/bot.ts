import type { Bots, Seat } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import type { Contract } from '../rules/contracts.ts';
import { type Card, DECK } from '../rules/deck.ts';
import { seatAfter } from '../rules/seats.ts';
import type { SheetRow } from '../rules/sheet.ts';
import type { LoraMove } from '../rules/state.ts';
import type { LoraView } from '../rules/view.ts';
import { anyOf, type CardIndex } from './bits.ts';
import { chooseBySearch, chooseByThumb } from './choosing.ts';
import { type EarlierDeal, Knowledge, type Position } from './knowledge.ts';
import { byHabit } from './novice.ts';
import { search } from './search.ts';
import { byThumb } from './thumb.ts';

export const LEVELS = ['easy', 'medium', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** A beginner plays any card at all once in this many turns. */
const BEGINNER_SLIPS = 5;
/** Few enough that a seat which changes hands is soon read anew. */
const DEALS_REMEMBERED = 7;

type CardPicker = (knowledge: Knowledge, random: Random) => CardIndex;

const PICKERS: Readonly<Record<Level, CardPicker>> = {
  easy: (knowledge, random) => {
    const model = knowledge.present(random);
    return random(BEGINNER_SLIPS) === 0 ? anyOf(model.legal(), random) : byHabit(model, model.legal());
  },
  medium: (knowledge, random) => {
    const model = knowledge.present(random);
    return byThumb(model, model.legal());
  },
  expert: search,
};

/** A bot gets its seat's view and nothing else. */
export const bots: Bots<LoraView, LoraMove> = {
  levels: LEVELS,
  usual: 'medium',
  searches: ({ hand }, level) => level === 'expert' && (hand.legal.length > 1 || hand.choices.length > 1),
  move: (view, level, random) => botMove(view, level as Level, random),
  anyMove,
};

export function positionOf({ table, hand }: LoraView, contract: Contract): Position {
  const { rules, records, sheet } = table;
  const earlier = records.slice(-DEALS_REMEMBERED).map((record, nth, latest): EarlierDeal => {
    const row = sheet[records.length - latest.length + nth] as SheetRow;
    return { contract: row.contract as Contract, leader: seatAfter(row.dealer), record };
  });
  return { contract, rules, seat: table.turn as Seat, hand: hand.cards, turns: table.deal.turns, earlier };
}

function anyMove({ table, hand: { choices, legal } }: LoraView): LoraMove {
  if (table.stage === 'summary') return { event: 'ready' };
  if (choices[0]) return { event: 'choose_contract', contract: choices[0] };
  return legal[0] ? { event: 'play_card', card: legal[0] } : { event: 'pass' };
}

function botMove(view: LoraView, level: Level, random: Random): LoraMove {
  const { table, hand } = view;
  const { contract } = table.deal;
  if (table.stage === 'summary') return { event: 'ready' };
  if (!contract) return { event: 'choose_contract', contract: chooseContract(view, level, random) };
  const [only, another] = hand.legal;
  if (!only) return { event: 'pass' };
  if (!another) return { event: 'play_card', card: only };
  return { event: 'play_card', card: DECK[PICKERS[level](new Knowledge(positionOf(view, contract)), random)] as Card };
}

function chooseContract(view: LoraView, level: Level, random: Random): Contract {
  const { choices, cards } = view.hand;
  if (level === 'easy' || choices.length === 1) return choices[random(choices.length)] as Contract;
  if (level === 'medium') return chooseByThumb(choices, cards, view.table.rules);
  return chooseBySearch(
    choices.map((contract) => positionOf(view, contract)),
    random,
  );
}
