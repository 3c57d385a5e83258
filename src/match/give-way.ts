const waiting: (() => void)[] = [];
const urgent: (() => void)[] = [];
let isScheduled = false;

/**
 * Lets the live tables go first. Callers go on in order, one for each pass of the event loop, so a move waits for
 * one piece of other work at most, however many pieces there are.
 */
export function giveWay(): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    schedule();
  });
}

/** For the live tables' own work. It is done once this pass has read its sockets, ahead of whoever has given way. */
export function beforeOtherWork(job: () => void): void {
  urgent.push(job);
  schedule();
}

function schedule(): void {
  if (!isScheduled) setImmediate(endPass);
  isScheduled = true;
}

function endPass(): void {
  isScheduled = false;
  for (const job of urgent.splice(0)) job();
  waiting.shift()?.();
  if (waiting.length > 0) schedule();
}
