import type { Seat } from '../../../core/game.ts';
import { TICKS_A_SECOND } from '../../../core/ticks.ts';
import type { Translate } from '../../../i18n/translate.ts';
import { type HoverState, winnerOf } from '../rules/state.ts';

export interface Sheet {
  readonly names: readonly string[];
  /** A drawn duel has no winner, and no health left. */
  readonly duels: readonly { readonly winner: Seat | undefined; readonly health: number; readonly seconds: number }[];
  /** The name of the player who claimed one. */
  readonly walkover: string | undefined;
}

export function sheetOf({ results, ending }: HoverState, names: readonly string[]): Sheet {
  return {
    names,
    duels: results.map((result) => ({
      winner: winnerOf(result),
      health: Math.max(...result.health),
      seconds: Math.round(result.ticks / TICKS_A_SECOND),
    })),
    walkover: ending?.by === 'walkover' ? names[ending.winner - 1] : undefined,
  };
}

export function sheetRows({ names, duels, walkover }: Sheet, t: Translate): (string | number)[][] {
  const nameOf = (winner: Seat | undefined): string => names[(winner ?? 0) - 1] ?? t('hover-duel.sheet.draw');
  return [
    (['duel', 'winner', 'health', 'seconds'] as const).map((column) => t(`hover-duel.sheet.${column}`)),
    ...duels.map(({ winner, health, seconds }, index) => [index + 1, nameOf(winner), health, seconds]),
    ...(walkover ? [[t('hover-duel.sheet.walkover'), walkover, '', '']] : []),
  ];
}
