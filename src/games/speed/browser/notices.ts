import { aroundSwaps, first, lastNotice } from '../../../browser/dom.ts';
import { isStuck, stage } from './parts.ts';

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
