import { freePort } from '../../bench/driver/postgres.ts';
import { type Engine, type Point, WINDOW } from './driver.ts';
import { findPrograms } from './programs.ts';
import { tether } from './tether.ts';

/** MiniBrowser's address bar takes this much of its window. */
const TOOLBAR_PX = 38;

/** One command of the WebDriver protocol. With a body it is a POST. */
async function send<Value>(url: string, body?: object): Promise<Value> {
  const response = await fetch(url, body && { method: 'POST', body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

function capabilities(proxyPort: number) {
  const proxy = `127.0.0.1:${proxyPort}`;
  return {
    proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
    // With no `binary`, the driver starts the MiniBrowser that it was built with.
    'webkitgtk:browserOptions': { args: ['--automation'] },
  };
}

function moveTo({ x, y }: Point) {
  return { type: 'pointerMove', origin: 'viewport', x, y };
}

export const webkit: Engine = {
  name: 'WebKit',
  async launch({ home, proxyPort }) {
    const { xvfbRun, webDriver } = findPrograms();
    const port = await freePort();
    const display = [xvfbRun, '--auto-servernum', '--server-args=-screen 0 1600x1000x24'];
    const { whenUp } = tether([...display, webDriver, '--host=127.0.0.1', `--port=${port}`], home, {
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      NO_AT_BRIDGE: '1',
    });
    const driver = `http://127.0.0.1:${port}`;
    await whenUp(() => send(`${driver}/status`));
    const { sessionId } = await send<{ sessionId: string }>(`${driver}/session`, {
      capabilities: { alwaysMatch: capabilities(proxyPort) },
    });
    const session = `${driver}/session/${sessionId}`;
    await send(`${session}/window/rect`, { width: WINDOW.width, height: WINDOW.height + TOOLBAR_PX });

    const run = (script, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });

    return {
      visit: (url) => send(`${session}/url`, { url }),
      run,
      stroke(from, to) {
        const drag = to === from ? [] : [moveTo(to)];
        const actions = [moveTo(from), { type: 'pointerDown', button: 0 }, ...drag, { type: 'pointerUp', button: 0 }];
        return send(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      setKey(value, isDown) {
        const actions = [{ type: isDown ? 'keyDown' : 'keyUp', value }];
        return send(`${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
      },
      async screenshot() {
        // The driver waits for the next paint, which a still page never makes.
        await run(() => void document.body.animate({ opacity: [1, 0.999] }, { duration: 1000, iterations: Infinity }));
        const picture = await send<string>(`${session}/screenshot`);
        await run(() => document.body.getAnimations()[0].cancel());
        return Buffer.from(picture, 'base64');
      },
    };
  },
};
