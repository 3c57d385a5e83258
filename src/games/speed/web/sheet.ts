import type { Translate } from '../../../i18n/translate.ts';
import { pairOf } from '../rules/pair.ts';
import type { TableView } from '../rules/view.ts';

export interface Sheet {
  readonly names: readonly string[];
  /** For each finished round, who won it and how many cards each seat still had. */
  readonly rounds: readonly { readonly winner: number; readonly left: readonly number[] }[];
  /** The name of the player who claimed one. */
  readonly walkover: string | undefined;
}

export function sheetOf({ results, ending }: TableView, names: readonly string[]): Sheet {
  return {
    names,
    rounds: results.map(({ winner, left }) => ({ winner, left: pairOf((seat) => (seat === winner ? 0 : left)) })),
    walkover: ending?.by === 'walkover' ? names[ending.winner - 1] : undefined,
  };
}

export function sheetRows({ names, rounds, walkover }: Sheet, t: Translate): (string | number)[][] {
  return [
    [t('speed.sheet.round'), t('speed.sheet.winner'), ...names.map((name) => t('speed.sheet.left-of', { name }))],
    ...rounds.map(({ winner, left }, index) => [index + 1, names[winner - 1] as string, ...left]),
    ...(walkover ? [[t('speed.sheet.walkover'), walkover, '', '']] : []),
  ];
}
