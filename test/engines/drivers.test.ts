import { expect, it } from 'vitest';
import { ENGINES, launch } from './engines.ts';
import { pageErrors } from './page-errors.ts';
import { findPrograms } from './programs.ts';

// The games' tests expect no errors, which would mean nothing from a page that records none.
it.for(ENGINES)('$name records every kind of page error, and keeps them on the next page', async (engine) => {
  const { url, driver } = await launch(engine);
  await driver.visit(`${url}/rules`);
  await driver.run(() => {
    console.error('on purpose');
    document.body.setAttribute('style', 'color: red');
    document.body.append(Object.assign(new Image(), { src: '/missing.png' }));
    // Browsers keep quiet about the errors of a driver's own script, so their built-in functions raise these.
    setTimeout(JSON.parse, 0, '{');
    setTimeout(Promise.reject.bind(Promise), 0, 'on purpose');
  });
  const kinds = async () => [...new Set((await pageErrors(driver)).map((error) => error.split(':')[0]))].sort();
  const everyKind = ['Blocked', 'Logged', 'Not loaded', 'Uncaught', 'Unhandled'];
  await expect.poll(kinds).toEqual(everyKind);
  await driver.visit(`${url}/rules/speed`);
  expect(await kinds()).toEqual(everyKind);
});

it.for(ENGINES)('$name is refused any host but 127.0.0.1, even the same server by name', async (engine) => {
  const { url, proxy, driver } = await launch(engine);
  const byName = `${url.replace('127.0.0.1', 'localhost')}/healthz`;
  await driver.visit(byName);
  expect(proxy.refused).toContain(`GET ${byName} HTTP/1.1`);
});

it('names every missing program in one message', () => {
  expect(() => findPrograms({ FIREFOX_PATH: process.execPath })).toThrow(
    /^WebKitWebDriver was not found.*WEBKIT_DRIVER_PATH\.\nxvfb-run was not found.*$/,
  );
});
