import type { Seat } from '../../../core/game.ts';
import type { Translate } from '../../../i18n/translate.ts';
import type { Reader } from '../../../web/presenter.ts';
import { cardNames } from '../../../web/render/cards.ts';
import type { Verdict } from '../coach/coach.ts';
import { inTenths } from '../coach/ranking.ts';
import { type Contract, parseContract } from '../rules/contracts.ts';
import type { Turn } from '../rules/deal.ts';
import { type Card, SUITS, suitOf } from '../rules/deck.ts';
import { dealersOf } from '../rules/house-rules.ts';
import { EMPTY_LAYOUT, laid } from '../rules/layout.ts';
import type { LoraReplay } from '../rules/replay.ts';
import { ofSeat, SEATS } from '../rules/seats.ts';
import type { LoraView } from '../rules/view.ts';
import { choiceName, reasonWords, type Setting } from './reasons.ts';

/** The review folds away the costly plays after these. */
const COSTLIEST = 3;

/** The coach beside a replay: the decisions now faced, and the costly plays of the deal. */
export function adviceOf(
  { step, rules }: LoraReplay,
  verdicts: readonly Verdict[],
  { me, names }: Reader,
  t: Translate,
): object {
  const present = (verdict: Verdict): object => presentVerdict(verdict, { rules, names }, t);
  return {
    faced: verdicts.filter((verdict) => verdict.step === step).map(present),
    mistakes: verdicts.filter((verdict) => isBlamed(verdict, me ?? verdict.seat)).map(present),
  };
}

export function reviewPage(
  { table: { sheet, rules, totals } }: LoraView,
  deals: readonly (readonly Verdict[])[],
  { me, names }: Reader,
  t: Translate,
): object {
  const verdicts = deals.flatMap((deal, index) => deal.map((verdict) => ({ ...verdict, number: index + 1 })));
  const mistakes = verdicts.filter((verdict) => isBlamed(verdict, me)).sort((a, b) => b.lost - a.lost);
  const moments = mistakes.map((mistake) => {
    const contract = sheet[mistake.number - 1]?.contract as Contract;
    return {
      ...presentVerdict(mistake, { rules, names }, t),
      ...(contract === 'lora' ? layoutAfter(mistake.turns) : tricksAfter(mistake, names, t)),
      number: mistake.number,
      contract: choiceName(contract, rules, t),
    };
  });
  const shares = SEATS.map((seat) => {
    const costly = verdicts.filter((verdict) => isBlamed(verdict, seat));
    const [total, play] = [ofSeat(totals, seat), lostIn(costly)];
    return { seat, name: names[seat - 1], total, play, cards: inTenths(total - play), costly: costly.length };
  });
  return {
    shares,
    cards: cardNames(t),
    costliest: moments.slice(0, COSTLIEST),
    lesser: moments.slice(COSTLIEST),
    lostInLesser: lostIn(mistakes.slice(COSTLIEST)),
    excused: verdicts.filter(({ seat, madeBy }) => seat === me && madeBy).length,
  };
}

function isBlamed(verdict: Verdict, seat: Seat | undefined): boolean {
  return verdict.seat === seat && verdict.lost > 0 && !verdict.madeBy;
}

function lostIn(verdicts: readonly Verdict[]): number {
  return inTenths(verdicts.reduce((sum, { lost }) => sum + lost, 0));
}

function presentVerdict(verdict: Verdict, setting: Setting, t: Translate): object {
  const { seat, step, hand, lost, madeBy, reason } = verdict;
  const isContract = parseContract(verdict.played) !== undefined;
  const isEven = verdict.options.every(({ figure }) => figure === verdict.options[0]?.figure);
  const options = verdict.options.map(({ choice, figure }) => ({
    choice,
    figure,
    name: choiceName(choice, setting.rules, t),
    isPlayed: choice === verdict.played,
    isBest: !isEven && figure === verdict.options[0]?.figure,
  }));
  return {
    ...{ seat, step, hand, lost, madeBy, isContract, options },
    name: setting.names[seat - 1],
    costly: isBlamed(verdict, seat),
    isAgainstLater: isContract && dealersOf(setting.rules) === SEATS.length,
    best: options[0],
    played: options.find(({ isPlayed }) => isPlayed),
    reason: reasonWords(reason, setting, t),
  };
}

function layoutAfter(turns: readonly Turn[]): object {
  const { rows } = turns.reduce(
    (layout, { action }) => (action === 'pass' ? layout : laid(layout, action)),
    EMPTY_LAYOUT,
  );
  return { rows: SUITS.map((suit) => rows[suit]).filter((row) => row.length > 0), voids: [] };
}

function tricksAfter({ turns, seat: player }: Verdict, names: readonly string[], t: Translate): object {
  const suitAt = (index: number): string => suitOf(turns[index]?.action as Card);
  const done = Math.floor(turns.length / SEATS.length);
  const voids = SEATS.filter((seat) => seat !== player).flatMap((seat) => {
    const lacking = SUITS.filter((suit) =>
      turns.some((turn, index) => turn.seat === seat && suitAt(index - (index % 4)) === suit && suitAt(index) !== suit),
    );
    const suits = lacking
      .map((suit) => t(`card.suit.${suit}`))
      .reduce((one, other) => (one ? t('lora.coach.nor', { one, other }) : other), '');
    return suits ? [t('lora.coach.void', { name: names[seat - 1] as string, suits })] : [];
  });
  const plays = turns.slice(done * SEATS.length).map(({ seat, action }) => ({ name: names[seat - 1], card: action }));
  return { trick: done + 1, plays, voids };
}
