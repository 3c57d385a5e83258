import { check, figure } from '../driver/report.ts';

/** A figure, or with a target a check. It is data, so that it can pass between processes. */
export interface Finding {
  readonly name: string;
  readonly value: string | number;
  readonly target?: { readonly text: string; readonly met: boolean };
}

export interface Load {
  readonly title: string;
  /** What must be over before any load of the round runs. */
  begin?(): Promise<void>;
  /** A load that repeats goes on until `until`, a time on the clock of `performance.now`. */
  run(until: number): Promise<Finding[]>;
}

export interface Section {
  readonly title: string;
  readonly findings: readonly Finding[];
}

export function checked(name: string, value: string | number, text: string, met: boolean): Finding {
  return { name, value, target: { text, met } };
}

export function none(name: string, count: number): Finding {
  return checked(name, count, 'must be 0', count === 0);
}

export function printSection({ title, findings }: Section): void {
  console.log(`  -- ${title}`);
  for (const { name, value, target } of findings) {
    if (target) check(name, value, target.text, target.met);
    else figure(name, value);
  }
}
