import { first, onHtmx } from '../dom.ts';

const TIMEOUT_MS = 10_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 4000;

interface Context {
  readonly request: RequestInit;
  readonly target: Element;
  fetch(url: string, request: RequestInit): Promise<Response>;
}

/** htmx would put a proxy's error page in place of the content. Here a read waits for a real answer, and a post fails. */
export function retryRequests(): void {
  onHtmx<{ ctx: Context }>('before:request', ({ ctx }) => {
    ctx.fetch = ctx.request.method === 'GET' ? readPatiently : (url, request) => postOnce(url, request, ctx.target);
  });
}

async function readPatiently(url: string, request: RequestInit): Promise<Response> {
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => undefined);
    const failed = !response || response.status >= 500 || response.status === 429;
    first('.retrying span')?.toggleAttribute('hidden', !failed);
    if (!failed) {
      // What was being read is gone, and the server has a whole page that says why.
      if (!response.ok) location.assign(url);
      return response;
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}

async function postOnce(url: string, request: RequestInit, target: Element): Promise<Response> {
  const response = await fetch(url, request);
  if (response.ok) return response;
  const html = await response.clone().text();
  // The server's own refusal is a new copy of the target, with the reason in it.
  if (html.includes(`id="${target.id}"`)) return response;
  // A table has its own notice for a press that failed.
  if (!target.closest('#room')) showRefusal(html, target);
  throw new Error(`The server answered ${response.status}`);
}

/** Puts the reason from a whole page that refuses a post at the top of the part that the post was to change. */
export function showRefusal(html: string, part: Element | undefined): void {
  const reason = new DOMParser().parseFromString(html, 'text/html').querySelector('.slip > [role=alert]');
  if (!reason) return;
  reason.className = 'alert';
  part?.querySelector(':scope > .alert')?.remove();
  part?.prepend(reason);
}
