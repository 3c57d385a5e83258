import { parseTick, parseWhole } from '../../../../core/fields.ts';
import type { Fields, Seat } from '../../../../core/game.ts';
import { accept, type Result, refuse } from '../../../../core/result.ts';
import { type Contract, PENALTY_CARDS, parseContract } from '../contracts.ts';
import { HAND_SIZE } from '../deal.ts';
import type { HouseRules } from '../house-rules.ts';
import { type Haul, penalisedTrickOf } from '../scoring.ts';
import { type BySeat, bySeat, ofSeat, SEATS, seatAfter } from '../seats.ts';

/** One deal as the table tells it. It holds only the figures that its contract asks for. */
export interface Entry {
  readonly contract: Contract;
  /** Tricks, queens or hearts taken, or cards left in the layout. */
  readonly counts?: BySeat<number>;
  /** Who took the jack or the king. */
  readonly card?: Seat;
  /** Who took the penalised trick. */
  readonly trick?: Seat;
  /** The king fell in that trick. */
  readonly together?: true;
  /** How often the player who went out passed. The others' passes follow from it. */
  readonly passes?: number;
}

export type Counted = 'tricks' | 'queens' | 'hearts' | 'cardsLeft';

/** What has to be told of a deal of one contract. */
export interface Questions {
  /** With a `total`, the four counts add up to it. */
  readonly counts?: { readonly of: Counted; readonly most: number; readonly total?: number };
  readonly card?: 'jack' | 'king';
  /** The number of the penalised trick. */
  readonly trick?: number;
  readonly together?: boolean;
  readonly passes?: boolean;
}

export type EntryRefusal =
  | 'figures-missing'
  | `${Exclude<Counted, 'cardsLeft'>}-total`
  | 'not-together'
  | 'one-goes-out'
  | 'too-many-left'
  | 'leader-laid-none'
  | 'too-few-laid'
  | 'too-many-passes';

/** With three, two and one card left, a player cannot hold the next card of every suit, so someone else must lay one. */
const FORCED_CARDS = 3;
/** No figure of a real deal comes near it, and it keeps a journal's lines short. */
const FIGURE_BELOW = 100;

export const MOST_PASSES = (SEATS.length - 1) * (HAND_SIZE - 1);

export function questionsFor(contract: Contract, rules: HouseRules): Questions {
  const shared = (of: Counted, total: number): Questions => ({ counts: { of, most: total, total } });
  switch (contract) {
    case 'minimum':
    case 'maximum':
      return shared('tricks', HAND_SIZE);
    case 'queens':
    case 'hearts':
      return shared(contract, PENALTY_CARDS[contract].length);
    case 'jack-of-clubs':
      return { card: 'jack' };
    case 'jack-and-last':
      return { card: 'jack', trick: penalisedTrickOf(contract, rules) };
    case 'king-and-last':
      return { card: 'king', trick: penalisedTrickOf(contract, rules), together: rules['double-king'] };
    case 'lora':
      return { counts: { of: 'cardsLeft', most: HAND_SIZE }, passes: rules['passing-costs'] };
  }
}

/** Only the shape is checked here. Whether a deal could end so is for `checkEntry`, which can say why not. */
export function parseEntry(input: Fields): Entry | undefined {
  const contract = parseContract(input.contract);
  const together = parseTick(input.together);
  if (!contract || together === undefined) return undefined;
  const entry: Record<string, unknown> = together ? { contract, together } : { contract };
  for (const [name, parse] of Object.entries(PARSERS)) {
    if (input[name] === undefined) continue;
    entry[name] = parse(input[name]);
    if (entry[name] === undefined) return undefined;
  }
  return entry as unknown as Entry;
}

const PARSERS = { counts: parseCounts, card: parseSeat, trick: parseSeat, passes: parseFigure };

function parseFigure(input: unknown): number | undefined {
  const figure = parseWhole(input);
  return figure !== undefined && figure >= 0 && figure < FIGURE_BELOW ? Math.abs(figure) : undefined;
}

function parseSeat(input: unknown): Seat | undefined {
  return SEATS.find((seat) => seat === parseWhole(input));
}

function parseCounts(input: unknown): unknown[] | undefined {
  const counts = Array.isArray(input) ? input.map(parseFigure) : [];
  return counts.length === SEATS.length && !counts.includes(undefined) ? counts : undefined;
}

/** The entry with only what its contract asks for, if a real deal by this dealer could end so. */
export function checkEntry(told: Entry, dealer: Seat, rules: HouseRules): Result<Entry, EntryRefusal> {
  const asked = questionsFor(told.contract, rules);
  const needed = (['counts', 'card', 'trick', 'passes'] as const).filter((name) => asked[name]);
  if (needed.some((name) => told[name] === undefined)) return refuse('figures-missing');
  const entry: Entry = {
    contract: told.contract,
    ...Object.fromEntries(needed.map((name) => [name, told[name]])),
    ...(asked.together && told.together && { together: true }),
  };
  const fault = faultIn(entry, asked, dealer);
  return fault ? refuse(fault) : accept(entry);
}

function faultIn(
  { counts, card, trick, together, passes }: Entry,
  asked: Questions,
  dealer: Seat,
): EntryRefusal | false {
  if (!counts || !asked.counts) return together === true && card !== trick && 'not-together';
  const { of, total } = asked.counts;
  if (of === 'cardsLeft') return faultInLayout(counts, passes ?? 0, seatAfter(dealer));
  return sum(counts) !== total && `${of}-total`;
}

function faultInLayout(left: BySeat<number>, passes: number, leader: Seat): EntryRefusal | false {
  if (left.filter((cards) => cards === 0).length !== 1) return 'one-goes-out';
  if (left.some((cards) => cards > HAND_SIZE)) return 'too-many-left';
  if (ofSeat(left, leader) === HAND_SIZE) return 'leader-laid-none';
  const opening = ofSeat(left, leader) === 0 ? 0 : 1;
  const laidByOthers = (SEATS.length - 1) * HAND_SIZE - sum(left) - opening;
  if (laidByOthers < FORCED_CARDS) return 'too-few-laid';
  // The layout cannot block, so after each pass someone else lays a card.
  return passes > laidByOthers && 'too-many-passes';
}

/** What each seat took, for an entry that has been checked. */
export function haulsOf(entry: Entry, dealer: Seat, rules: HouseRules): BySeat<Haul> {
  const asked = questionsFor(entry.contract, rules);
  const { counts, card, trick, together, passes } = entry;
  return bySeat((seat) => ({
    ...(asked.counts && counts && { [asked.counts.of]: ofSeat(counts, seat) }),
    ...(asked.card && { [asked.card]: card === seat }),
    penalisedTrick: trick === seat,
    kingInTrick: together === true && card === seat,
    ...(counts && passes !== undefined && { passes: passesOf(seat, counts, passes, dealer) }),
  }));
}

/** Every turn is a card or a pass. Those who play after the one who went out had one turn fewer. */
function passesOf(seat: Seat, left: BySeat<number>, passesOfWinner: number, dealer: Seat): number {
  const order = SEATS.map((steps) => seatAfter(dealer, steps));
  const missedTurn = order.indexOf(seat) > order.indexOf(left.indexOf(0) + 1) ? 1 : 0;
  return passesOfWinner + ofSeat(left, seat) - missedTurn;
}

function sum(figures: readonly number[]): number {
  return figures.reduce((total, each) => total + each, 0);
}
