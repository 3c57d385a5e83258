const waiting: (() => void)[] = [];

/**
 * Lets the live tables go first. Callers go on in order, one for each pass of the event loop, so a move waits for
 * one piece of other work at most, however many pieces there are.
 */
export function giveWay(): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) setImmediate(releaseOne);
  });
}

function releaseOne(): void {
  waiting.shift()?.();
  if (waiting.length > 0) setImmediate(releaseOne);
}
