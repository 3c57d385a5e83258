const STORED = 'last-press';

/** Where and when a finger or a mouse came down. */
export type Spot = Pick<PointerEvent, 'clientX' | 'clientY' | 'timeStamp'>;

/** A press may load another page, on which the second half of a double tap then lands. */
export function keepForNextPage({ clientX, clientY, timeStamp }: Spot): void {
  try {
    sessionStorage.setItem(STORED, JSON.stringify([clientX, clientY, pageStart() + timeStamp]));
  } catch {
    // A browser may forbid storage. Each page is then guarded on its own.
  }
}

/** Its time is by this page's clock. */
export function pressOnPageBefore(): Spot | undefined {
  try {
    const [clientX, clientY, time] = JSON.parse(sessionStorage.getItem(STORED) ?? '[]');
    sessionStorage.removeItem(STORED);
    return time && { clientX, clientY, timeStamp: time - pageStart() };
  } catch {
    return undefined;
  }
}

/** `performance.timeOrigin` is wrong by as long as the device has slept. */
function pageStart(): number {
  return Date.now() - performance.now();
}
