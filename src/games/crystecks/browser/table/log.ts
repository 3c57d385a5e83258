import { all, aroundSwaps, first, onHtmx } from '../../../../browser/dom.ts';

const LINES = '#log [data-serial]';

const serialOf = (line: HTMLElement): number => Number(line.dataset.serial);
const duel = (): string | undefined => first('[data-duel]')?.dataset.duel;

/**
 * Keeps the log in order, and tells of the lines that have just happened. `prepare` is called before the page changes,
 * and its result after. A new socket's first frame is old news, and a take-back only removes lines.
 */
export function followLog(prepare: () => (lines: readonly HTMLElement[]) => void): void {
  let isSnapshot = true;
  sortedLines();
  onHtmx('ws:before:connection', () => {
    isSnapshot = true;
  });
  aroundSwaps(
    () => ({ duel: duel(), latest: Math.max(0, ...all(LINES).map(serialOf)), show: prepare() }),
    (before) => {
      const since = duel() === before.duel ? before.latest : 0;
      const news = sortedLines().filter((line) => !isSnapshot && serialOf(line) > since);
      isSnapshot = false;
      if (news.length === 0) return;
      first('#told')?.replaceChildren(news.map(({ textContent }) => textContent).join('. '));
      before.show(news);
    },
  );
  // A closed panel cannot be scrolled.
  first('#log')?.addEventListener('toggle', () => all(LINES).at(-1)?.scrollIntoView({ block: 'nearest' }));
}

/** A new line takes the region of the oldest, so only a few are ever out of place. */
function sortedLines(): HTMLElement[] {
  const body = first('#log .drawer-body') as HTMLElement;
  const isAtEnd = body.scrollHeight - body.scrollTop - body.clientHeight < body.clientHeight / 2;
  const lines = all(LINES).sort((a, b) => serialOf(a) - serialOf(b));
  const regions = lines.map(({ parentElement }) => parentElement as HTMLElement);
  regions.forEach((region, index) => {
    const before = regions[index - 1];
    if (before && before.compareDocumentPosition(region) & Node.DOCUMENT_POSITION_PRECEDING) before.after(region);
  });
  if (isAtEnd) body.scrollTop = body.scrollHeight;
  return lines;
}
