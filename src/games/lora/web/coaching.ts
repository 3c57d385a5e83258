import type { Seat } from '../../../core/game.ts';
import type { Translate } from '../../../i18n/translate.ts';
import type { Reader } from '../../../web/presenter.ts';
import { cardNames } from '../../../web/render/cards.ts';
import type { Verdict } from '../bot/coach.ts';
import type { Contract } from '../rules/contracts.ts';
import type { LoraReplay } from '../rules/replay.ts';
import { ofSeat, SEATS } from '../rules/seats.ts';
import type { LoraView } from '../rules/view.ts';
import { contractWords } from './words.ts';

const COSTLIEST = 3;
/** Points are shown in tenths, and cards closer than that have no best. */
const SHOWN_GAP = 0.1;

/** The gap that the player can check against the figures in the replay. */
function shownCost({ options, played }: Verdict): number {
  return (options.find(({ card }) => card === played)?.points ?? 0) - (options[0]?.points ?? 0);
}

function mistakesOf(verdicts: readonly Verdict[], seat: Seat | undefined): (Verdict & { lost: number })[] {
  return verdicts
    .filter((verdict) => verdict.costly && (!seat || verdict.seat === seat))
    .map((verdict) => ({ ...verdict, lost: shownCost(verdict) }));
}

/** The coach beside a replay: the decision now faced, and the costly plays of the deal. */
export function adviceOf({ step }: LoraReplay, verdicts: readonly Verdict[], { me }: Reader): object {
  const verdict = verdicts.find((each) => each.step === step);
  const points = verdict?.options.map((option) => option.points) ?? [];
  return { verdict, even: Math.max(...points) - Math.min(...points) < SHOWN_GAP, mistakes: mistakesOf(verdicts, me) };
}

export function reviewPage(
  { table }: LoraView,
  deals: readonly (readonly Verdict[])[],
  { me, names }: Reader,
  t: Translate,
): object {
  const mistakes = deals.flatMap((verdicts, index) => {
    const contract = contractWords(table.sheet[index]?.contract as Contract, table.rules, t).name;
    return mistakesOf(verdicts, me).map((mistake) => ({ ...mistake, number: index + 1, contract }));
  });
  const shares = SEATS.map((seat) => {
    const own = deals.flat().filter((verdict) => verdict.seat === seat);
    const total = ofSeat(table.totals, seat);
    const play = Math.max(0, Math.round(own.reduce((sum, { cost }) => sum + cost, 0)));
    return {
      seat,
      name: names[seat - 1],
      total,
      play,
      cards: total - play,
      costly: own.filter(({ costly }) => costly).length,
    };
  });
  return { shares, cards: cardNames(t), costliest: mistakes.sort((a, b) => b.lost - a.lost).slice(0, COSTLIEST) };
}
