import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const PROGRAMS = {
  firefox: { names: ['firefox', 'firefox-esr'], variable: 'FIREFOX_PATH', debian: 'firefox-esr' },
  webDriver: { names: ['WebKitWebDriver'], variable: 'WEBKIT_DRIVER_PATH', debian: 'webkit2gtk-driver' },
  xvfbRun: { names: ['xvfb-run'], variable: 'XVFB_RUN_PATH', debian: 'xvfb xauth' },
};

/** One message names every program that is missing. */
export function findPrograms(env = process.env): Record<keyof typeof PROGRAMS, string> {
  const missing: string[] = [];
  const found = Object.entries(PROGRAMS).map(([program, { names, variable, debian }]) => {
    const onPath = (env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
    const path = (env[variable] ? [env[variable]] : onPath).find((each) => existsSync(each));
    if (!path) missing.push(`${names[0]} was not found. Install it on PATH (Debian: ${debian}), or set ${variable}.`);
    return [program, path];
  });
  if (missing.length > 0) throw new Error(missing.join('\n'));
  return Object.fromEntries(found);
}
