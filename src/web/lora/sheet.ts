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

export function presentSheet<Props extends SheetProps>(props: Props, t: Translate): object {
  const { sheet, rules } = props;
  const shortNames = new Map(CONTRACTS.map((contract) => [contract, contractWords(contract, rules, t).short]));
  const roundLength = rules['leader-chooses'] && !rules['short-game'] ? SEATS.length : CONTRACTS.length;
  const next = sheet.findIndex((row) => !row.score);
  const rows = sheet.map(({ contract, score }, index) => ({
    number: index + 1,
    name: contract ? shortNames.get(contract) : '',
    points: score?.points,
    current: index === next,
    ruled: index > 0 && index % roundLength === 0,
  }));
  return { ...props, rows, totals: totalsOf(sheet) };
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
