import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

export function findChromium(env = process.env): string {
  const onPath = (env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = (env.CHROMIUM_PATH ? [env.CHROMIUM_PATH] : onPath).find((path) => existsSync(path));
  if (!found) throw new Error('Chromium was not found. Install it on PATH, or set CHROMIUM_PATH to its executable.');
  return found;
}

export function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-quic', ...args] });
}
