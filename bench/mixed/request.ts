const PATIENCE_MS = 30_000;

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly body: string;
  readonly ms: number;
}

/** A GET, or with a form a POST, timed to the last byte. Redirects are not followed. */
export async function request(
  url: string,
  headers: Record<string, string>,
  form?: Record<string, string>,
): Promise<Answer> {
  const began = performance.now();
  const response = await fetch(url, {
    headers,
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(form && { method: 'POST', body: new URLSearchParams(form) }),
  });
  const body = await response.text();
  return { status: response.status, headers: response.headers, body, ms: performance.now() - began };
}
