import { CONTRACTS } from '../../games/lora/contracts.ts';
import type { HouseRules } from '../../games/lora/house-rules.ts';
import { SEATS } from '../../games/lora/seats.ts';
import { pointsIn, type Score, type Sheet, totalsOf } from '../../games/lora/sheet.ts';
import type { Translate } from '../../i18n/translate.ts';
import { chartOf } from './chart.ts';
import { chargeWords, contractWords } from './words.ts';

export interface SheetProps {
  readonly sheet: Sheet;
  readonly rules: HouseRules;
  readonly names: readonly string[];
}

/** The sheet is four tables of seven rows, so that a deal's scores do not send all 28 again. */
export const BLOCKS = [1, 2, 3, 4] as const;
const BLOCK_ROWS = CONTRACTS.length;

interface Block {
  readonly block: number;
  readonly rows: Sheet;
  readonly rules: HouseRules;
  readonly current?: number | false;
}

/** A short game has only the first block. */
export function blockOf(sheet: Sheet, block: number): Sheet | undefined {
  return sheet.length < block * BLOCK_ROWS ? undefined : sheet.slice((block - 1) * BLOCK_ROWS, block * BLOCK_ROWS);
}

/** Where in the block the next score will be written. */
export function currentRow(sheet: Sheet, block: number): number | false {
  const row = sheet.findIndex(({ score }) => !score) - (block - 1) * BLOCK_ROWS;
  return row >= 0 && row < BLOCK_ROWS && row;
}

export function presentBlock<Props extends Block>(props: Props, t: Translate): object {
  const rows = props.rows.map(({ contract, score }, index) => ({
    number: (props.block - 1) * BLOCK_ROWS + index + 1,
    name: contract ? contractWords(contract, props.rules, t).short : '',
    points: score?.points,
    current: index === props.current,
  }));
  return { ...props, rows };
}

export function presentBlocks({ sheet, rules, names }: SheetProps, t: Translate): object[] {
  return BLOCKS.flatMap((block) => {
    const rows = blockOf(sheet, block);
    return rows ? [presentBlock({ block, rows, rules, names }, t)] : [];
  });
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
  const breakdown = CONTRACTS.map((contract) => ({
    name: contractWords(contract, rules, t).short,
    points: SEATS.map((seat) => pointsIn(sheet, contract, seat).reduce((sum, points) => sum + points, 0)),
  }));
  return { names, breakdown, totals: totalsOf(sheet), chart: chartOf(sheet) };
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
