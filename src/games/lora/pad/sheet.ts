import type { Translate } from '../../../i18n/translate.ts';
import { contractsFor, MOST_CORRECTIONS, type PadState } from '../rules/pad/state.ts';
import { totalsOf } from '../rules/sheet.ts';
import { shortName } from '../web/words.ts';

export interface PadProps {
  readonly pad: PadState;
  readonly names: readonly string[];
  /** The viewer may write on it. */
  readonly isKeeper?: boolean;
}

/** Every deal with its dealer, and with the figures that a correction replaced. */
export function presentSheet({ pad, names, isKeeper = false }: PadProps, t: Translate): object {
  const { sheet, rules, entries, corrections, finished } = pad;
  const rows = sheet.map(({ dealer, contract, score }, index) => {
    const number = index + 1;
    const name = contract ? shortName(contract, rules, t) : '';
    const isNext = index === entries.length && !finished;
    return {
      number,
      name,
      dealer,
      isNext,
      points: score?.points,
      was: score && corrections.findLast(({ deal }) => deal === number)?.points,
      writable: isKeeper && (score || isNext) && writableRow(pad, number, t),
    };
  });
  return {
    names,
    rows,
    isKeeper,
    totals: totalsOf(sheet),
    corrections: corrections.length,
    isBegun: entries.length > 0,
  };
}

/** What the page's script needs to open a deal in the form. */
function writableRow(pad: PadState, number: number, t: Translate): object {
  const entry = pad.entries[number - 1];
  const left = t('lora-pad.corrections-left', { count: MOST_CORRECTIONS - pad.corrections.length });
  return {
    entry: entry ? JSON.stringify(entry) : '',
    contracts: contractsFor(pad, number).join(' '),
    label: entry
      ? `${t('lora-pad.correcting', { number })} · ${left}`
      : t('lora.deal', { number, deals: pad.sheet.length }),
  };
}
