// WebKit tells its driver nothing of a page's errors, so every page is served with a script that records them.
import type { FastifyInstance } from 'fastify';
import type { Driver } from './driver.ts';

const SCRIPT_PATH = '/record-errors.js';
const KEY = 'page-errors';

/** Runs in the page, before its own scripts. The tab's storage keeps the errors when it goes to another page. */
function recordErrors(key: string): void {
  const record = (error: string): void =>
    sessionStorage.setItem(key, JSON.stringify([...JSON.parse(sessionStorage.getItem(key) ?? '[]'), error]));
  const describe = (event: Event): string =>
    event instanceof ErrorEvent ? `Uncaught: ${event.message}` : `Not loaded: ${(event.target as Element).outerHTML}`;
  addEventListener('error', (event) => record(describe(event)), { capture: true });
  addEventListener('unhandledrejection', ({ reason }) => record(`Unhandled: ${reason}`));
  addEventListener('securitypolicyviolation', ({ effectiveDirective }) => record(`Blocked: ${effectiveDirective}`));
  console.error = (...parts) => record(`Logged: ${parts.join(' ')}`);
}

export function addErrorRecorder(app: FastifyInstance): void {
  app.get(SCRIPT_PATH, (_, reply) => reply.type('text/javascript').send(`(${recordErrors})('${KEY}')`));
  app.addHook('onSend', async (_request, _reply, body) =>
    typeof body === 'string' ? body.replace('<head>', `<head><script src="${SCRIPT_PATH}"></script>`) : body,
  );
}

export async function pageErrors(driver: Driver): Promise<string[]> {
  const read = (path: string, key: string): string => {
    if (!document.querySelector(`script[src="${path}"]`)) throw new Error('This page does not record its errors');
    return sessionStorage.getItem(key) ?? '[]';
  };
  return JSON.parse(await driver.run(read, SCRIPT_PATH, KEY));
}
