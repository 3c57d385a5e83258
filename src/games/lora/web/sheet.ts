import type { Translate } from '../../../i18n/translate.ts';
import { contractsOf, type HouseRules } from '../rules/house-rules.ts';
import { SEATS } from '../rules/seats.ts';
import { pointsIn, type Score, type Sheet, totalsOf } from '../rules/sheet.ts';
import { chartOf } from './chart.ts';
import { chargeWords, contractWords, shortName } from './words.ts';

export interface SheetProps {
  readonly sheet: Sheet;
  readonly rules: HouseRules;
  readonly names: readonly string[];
}

/** The sheet has a table for each time through the contracts, so that a deal's scores do not send every row again. */
export const BLOCKS = [1, 2, 3, 4] as const;

interface Block {
  readonly number: number;
  readonly rows: Sheet;
  /** The row in which the next score will be written. */
  readonly next: number | undefined;
}

/** A shorter game has only the first one or two. */
export function blockOf(sheet: Sheet, number: number, rules: HouseRules): Block | undefined {
  const { length } = contractsOf(rules);
  const rows = sheet.slice((number - 1) * length, number * length);
  const next = sheet.findIndex(({ score }) => !score) - (number - 1) * length;
  return rows.length > 0 ? { number, rows, next: rows[next] && next } : undefined;
}

export function presentBlock(props: { block: Block; rules: HouseRules; running?: boolean }, t: Translate): object {
  const { block, rules, running } = props;
  const rows = block.rows.map(({ contract, score }, index) => ({
    number: (block.number - 1) * block.rows.length + index + 1,
    name: contract ? shortName(contract, rules, t) : '',
    points: score?.points,
    current: running && index === block.next,
  }));
  return { ...props, block: block.number, rows };
}

export function presentScore(score: Score, names: readonly string[], t: Translate): object {
  return {
    lines: names.map((name, index) => ({
      name,
      why: chargeWords(score.charges[index] ?? [], t),
      points: score.points[index],
      total: score.totals[index],
    })),
  };
}

export function presentReview({ sheet, rules, names }: SheetProps, t: Translate): object {
  const contracts = contractsOf(rules);
  const breakdown = contracts.map((contract) => ({
    name: contractWords(contract, rules, t).short,
    points: SEATS.map((seat) => pointsIn(sheet, contract, seat).reduce((sum, points) => sum + points, 0)),
  }));
  const scored = sheet.filter(({ score }) => score).length;
  return {
    names,
    totals: totalsOf(sheet),
    chart: scored > 0 && chartOf(sheet, names, contracts.length),
    // Until a contract has come round twice, these sums would only repeat the sheet's rows.
    breakdown: scored > contracts.length && breakdown,
  };
}

export function sheetRows({ sheet, rules, names }: SheetProps, t: Translate): (string | number)[][] {
  const deals = sheet.flatMap(({ dealer, contract, score }, index) =>
    contract && score
      ? [[index + 1, contractWords(contract, rules, t).name, names[dealer - 1] as string, ...score.points]]
      : [],
  );
  return [
    [t('lora.sheet.deal'), t('lora.sheet.contract'), t('lora.dealer'), ...names],
    ...deals,
    [t('lora.total'), '', '', ...totalsOf(sheet)],
  ];
}
