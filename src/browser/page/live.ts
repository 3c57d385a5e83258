import { first } from '../dom.ts';
import { showLocalDates } from './dates.ts';
import { noteLayout } from './press.ts';

const VISIBLE_MS = 4000;
const HIDDEN_MS = 20_000;
const SLOWEST_MS = 32_000;
const TIMEOUT_MS = 10_000;

export interface Live {
  readonly url: string;
  /** The element whose `data-tag` says which version the page has. */
  readonly tagged: string;
  /** Whether it is worth asking just now. */
  wanted(): boolean;
  changed?(): void;
}

/**
 * Keeps a part of the page current by asking the server, less often after each failure, and at once when the tab returns.
 * The result asks at once.
 */
export function keepCurrent({ url, tagged, wanted, changed }: Live): () => Promise<void> {
  let timer: number | undefined;
  let asking = false;
  let failures = 0;

  const schedule = (): void => {
    clearTimeout(timer);
    const ms = Math.min(SLOWEST_MS, (document.hidden ? HIDDEN_MS : VISIBLE_MS) * 2 ** failures);
    timer = setTimeout(() => (wanted() ? ask() : schedule()), ms);
  };

  const ask = async (): Promise<void> => {
    if (asking) return;
    asking = true;
    const html = await fetchIfChanged(url, first(tagged)?.dataset.tag ?? '').catch(() => undefined);
    asking = false;
    failures = html === undefined ? failures + 1 : 0;
    schedule();
    if (!html) return;
    swapIn(html);
    changed?.();
  };

  schedule();
  document.addEventListener('visibilitychange', () => document.hidden || ask());
  window.addEventListener('online', () => wanted() && ask());
  return ask;
}

/** Empty when nothing has changed. */
async function fetchIfChanged(url: string, tag: string): Promise<string | undefined> {
  const headers = { 'if-none-match': tag };
  const response = await fetch(url, { headers, cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) });
  return response.ok || response.status === 304 ? response.text() : undefined;
}

/** Whatever has the focus keeps it, and stays where it was on the screen. */
function swapIn(html: string): void {
  noteLayout(performance.now());
  const focused = document.activeElement;
  const top = focused?.getBoundingClientRect().top ?? 0;
  const template = document.createElement('template');
  template.innerHTML = html;
  const homes = [...template.content.children].flatMap((fresh) => {
    const shown = document.getElementById(fresh.id);
    if (!shown) return [];
    const held = shown.contains(focused);
    for (const { id } of shown.querySelectorAll('[open] > summary')) {
      fresh.querySelector(`#${id}`)?.parentElement?.setAttribute('open', '');
    }
    shown.setAttribute('data-tag', fresh.getAttribute('data-tag') ?? '');
    shown.replaceChildren(...fresh.childNodes);
    return held ? [shown] : [];
  });
  showLocalDates();
  const [home] = homes;
  const heir = home && focused ? refocus(home, focused) : focused;
  if (heir && heir !== document.body) window.scrollBy(0, heir.getBoundingClientRect().top - top);
}

/** When its row has gone, the focus rests on the list. On a neighbour, Enter would lead to the wrong table. */
function refocus(home: HTMLElement, lost: Element): HTMLElement | undefined {
  const href = lost.getAttribute('href');
  const twin = home.querySelector<HTMLElement>(href ? `a[href="${href}"]` : `[id="${lost.id}"]`) ?? undefined;
  if (!twin) home.tabIndex = -1;
  (twin ?? home).focus({ preventScroll: true });
  return twin;
}
