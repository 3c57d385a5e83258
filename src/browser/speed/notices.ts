import { aroundSwaps, first } from '../dom.ts';
import { isStuck, stage } from './parts.ts';

export function lastNotice(): string | undefined {
  return first('#notice p')?.id;
}

/** "No flip yet" must not hang over the Flip button, nor "does not fit" over the winner. */
export function dropStaleNotices(): void {
  aroundSwaps(
    () => ({ notice: lastNotice(), situation: situation() }),
    (before) => {
      if (lastNotice() === before.notice && situation() !== before.situation) first('#notice p:not(.final)')?.remove();
    },
  );
}

function situation(): string {
  return `${stage()} ${isStuck()}`;
}
