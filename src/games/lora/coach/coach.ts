import type { Advice, Coach, Judged } from '../../../core/coach.ts';
import type { Random } from '../../../core/random.ts';
import type { Position } from '../bot/knowledge.ts';
import type { Contract } from '../rules/contracts.ts';
import { type Deal, legalCards } from '../rules/deal.ts';
import type { Card } from '../rules/deck.ts';
import { momentsOf } from '../rules/replay.ts';
import { ofSeat } from '../rules/seats.ts';
import { contractsLeft } from '../rules/sheet.ts';
import type { LoraMove, LoraState } from '../rules/state.ts';
import type { LoraView } from '../rules/view.ts';
import { tryCards } from './cards.ts';
import { tryContracts } from './contracts.ts';
import { type Option, Ranking } from './ranking.ts';
import type { Choice, Reason } from './reason.ts';

/** A decision as its player faces it: a card to play, or one of some contracts. It holds no card that they cannot see. */
type Decision = Omit<Position, 'contract'> &
  ({ readonly contract: Contract } | { readonly contract?: undefined; readonly choices: readonly Contract[] });

export type Question = Decision & { readonly prompt: string; readonly played: Choice };

export interface Verdict extends Judged {
  /** How many turns of the deal came before it. */
  readonly step: number;
  /** The player's cards at that moment, and the turns before it. */
  readonly hand: Position['hand'];
  readonly turns: Position['turns'];
  readonly played: Choice;
  /** From the best to the worst. */
  readonly options: readonly Option[];
  /** For a costly play, its figure less the best one's. For any other, 0. */
  readonly lost: number;
  readonly reason: Reason;
}

export interface Hint extends Advice<LoraMove> {
  readonly reason: Reason;
  /** Another card that is as good, or nearly. */
  readonly alike?: Choice | undefined;
}

export const coach = {
  finishedParts: ({ records }) => records.length,
  questions,
  judge,
  advise,
} satisfies Coach<LoraState, Question, Verdict, LoraView>;

/** Every decision of a finished deal in which there was a choice, and which was not laid down beforehand. */
function questions(state: LoraState, number: number): Question[] {
  const { arranged } = state;
  if (arranged?.kind === 'lessons') return [];
  const moments = momentsOf(state, number);
  const cards = moments.flatMap((deal, step): Question[] => {
    const { turn: seat, contract, turns } = deal;
    const played = moments[step + 1]?.turns.at(-1)?.action;
    if (!seat || !contract || !played || played === 'pass' || legalCards(deal, seat).length < 2) return [];
    const hand = ofSeat(deal.hands, seat);
    return [{ contract, rules: state.rules, seat, hand, turns, played, prompt: `${number}.${step}` }];
  });
  return [...choiceOf(state, number, moments[0]), ...cards].filter(
    ({ turns }) => turns.length >= (arranged?.step ?? 0),
  );
}

function choiceOf({ rules, sheet }: LoraState, number: number, deal: Deal | undefined): Question[] {
  if (!rules['leader-chooses'] || !deal?.turn || !deal.contract) return [];
  const sheetThen = sheet.map((row, index) => (index < number ? row : { ...row, contract: undefined }));
  const choices = contractsLeft(sheetThen, number, rules);
  const { turn: seat, hands, turns, contract: played } = deal;
  const question = { choices, rules, seat, hand: ofSeat(hands, seat), turns, played, prompt: `${number}.choose` };
  return choices.length > 1 ? [question] : [];
}

function judge(question: Question, random: Random): Verdict {
  const { seat, prompt, hand, turns, played } = question;
  const ranking = rank(question, random);
  const { options } = ranking;
  const [lost, reason] = [ranking.lost(played), reasonFor(played, ranking, question)];
  return { seat, prompt, step: turns.length, hand, turns, played, options, lost, reason };
}

function advise({ table, hand: { cards, choices, mustPass } }: LoraView, random: Random): Hint {
  const { rules, turn: seat, deal } = table;
  if (!seat || mustPass) return { move: { event: seat ? 'pass' : 'ready' }, reason: { code: 'forced' } };
  const { contract, turns } = deal;
  const decision = { rules, seat, hand: cards, turns, ...(contract ? { contract } : { choices }) };
  const ranking = rank(decision, random);
  const { best, alike } = ranking;
  const reason = reasonFor(best, ranking, decision);
  if (contract) return { move: { event: 'play_card', card: best as Card }, reason, alike };
  return { move: { event: 'choose_contract', contract: best as Contract }, reason };
}

/** A near tie between two contracts says more than why a third is bad. Two cards that tie often share a reason. */
function reasonFor(choice: Choice, ranking: Ranking, { contract }: Decision): Reason {
  return ranking.reason(!contract && choice === ranking.best ? (ranking.alike ?? choice) : choice);
}

function rank(decision: Decision, random: Random): Ranking {
  if (decision.contract) return new Ranking(tryCards(decision, random));
  const positions = decision.choices.map((contract) => ({ ...decision, contract }));
  return new Ranking(tryContracts(positions, random));
}
