import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, type KeyInput } from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import { type Driver, type Engine, WINDOW } from './driver.ts';
import { findPrograms } from './programs.ts';
import { tether } from './tether.ts';

function preferences(proxyPort: number): string {
  return Object.entries({
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': proxyPort,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': proxyPort,
    'network.proxy.no_proxies_on': '127.0.0.1',
    'network.proxy.allow_hijacking_localhost': true,
    // Firefox would go round a proxy that fails it, and looks some names up itself.
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.forceResolve': '127.0.0.1',
    'network.dns.native_https_query': false,
    'network.trr.mode': 5,
    // Headless, it reports that there is no mouse. This is a fine pointer that can hover.
    'ui.primaryPointerCapabilities': 6,
    'ui.allPointerCapabilities': 6,
  })
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`)
    .join('');
}

export const firefox: Engine = {
  name: 'Firefox',
  async launch({ home, proxyPort }) {
    writeFileSync(join(home, 'user.js'), preferences(proxyPort));
    // A Firefox that Puppeteer launched would outlive a test run that is killed.
    const command = [
      findPrograms().firefox,
      '--headless',
      '--profile',
      home,
      '--remote-debugging-port=0',
      'about:blank',
    ];
    const { lines, whenUp } = tether(command, home, { MOZ_CRASHREPORTER_DISABLE: '1' });
    const address = await whenUp(() => {
      const printed = /ws:\/\/127\.0\.0\.1:\d+/.exec(lines.join('\n'));
      if (!printed) throw new Error('It printed no address');
      return printed[0];
    });
    const browser = await connect({
      browserWSEndpoint: `${address}/session`,
      protocol: 'webDriverBiDi',
      defaultViewport: WINDOW,
    });
    onTestFinished(() => browser.disconnect());

    const page = await browser.newPage();
    return {
      visit: async (url) => void (await page.goto(url)),
      run: page.evaluate.bind(page) as Driver['run'],
      async stroke(from, to) {
        await page.mouse.move(from.x, from.y);
        await page.mouse.down();
        if (to !== from) await page.mouse.move(to.x, to.y);
        await page.mouse.up();
      },
      setKey: (key, isDown) => page.keyboard[isDown ? 'down' : 'up'](key as KeyInput),
      screenshot: () => page.screenshot(),
    };
  },
};
