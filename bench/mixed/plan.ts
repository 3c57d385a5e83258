export const LOADS = ['results', 'veteran', 'loops', 'waking', 'spectators', 'chat', 'idle'] as const;
/** In a round, one load or all of them run beside the live tables. */
export const ROUNDS = [...LOADS, 'together'] as const;
/** How far past its time a round may run on a server that holds the loads up. */
export const OVERTIME_SECONDS = 25;

export type LoadName = (typeof LOADS)[number];
export type Round = (typeof ROUNDS)[number];

/** All that the process which makes the noise is told. */
export interface Plan {
  readonly url: string;
  readonly dataDir: string;
  readonly rounds: readonly Round[];
  /** For a load that runs alone. */
  readonly seconds: number;
}

export function secondsOf(round: Round, seconds: number): number {
  return round === 'together' ? 2 * seconds : seconds;
}
