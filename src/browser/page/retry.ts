import { first, onHtmx } from '../dom.ts';

const TIMEOUT_MS = 10_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 4000;

interface Context {
  fetch(url: string, request: RequestInit): Promise<Response>;
}

/** htmx would put a proxy's error page in place of the content. Here its requests wait for a real answer. */
export function retryRequests(): void {
  onHtmx<{ ctx: Context }>('before:request', ({ ctx }) => {
    ctx.fetch = fetchPatiently;
  });
}

async function fetchPatiently(url: string, request: RequestInit): Promise<Response> {
  const reads = request.method === 'GET';
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => undefined);
    const failed = !response || response.status >= 500 || (reads && response.status === 429);
    first('.retrying span')?.toggleAttribute('hidden', !failed);
    if (!failed) {
      // What was being read is gone, and the server has a whole page that says why.
      if (reads && !response.ok) location.assign(url);
      return response;
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}
