import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../support/site.ts';
import { attributesOf, newProfile, recordTraffic, textOf } from '../support/browser.ts';
import { NAMES, PLAYABLE, readTable } from '../support/table.ts';

interface Running {
  readonly process: ChildProcess;
  readonly url: URL;
}

async function serve(port: string, ...flags: string[]): Promise<Running> {
  const args = ['dist/main.js', '--host', '127.0.0.1', '--port', port, '--pace', '0', '--log-level', 'error', ...flags];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  for await (const line of createInterface(child.stdout)) {
    return { process: child, url: new URL(line.slice(line.indexOf('http'))) };
  }
  throw new Error('The server did not start');
}

async function kill({ process }: Running): Promise<void> {
  process.kill('SIGKILL');
  await once(process, 'exit');
}

async function sit(url: URL, nickname: string, code?: string): Promise<Page> {
  const page = await newProfile({ failingRequests: true });
  const form = { nickname, code: code ?? '' };
  const seated = await page.request.post(new URL(code ? '/join' : '/matches', url).href, { form });
  await page.goto(seated.url());
  return page;
}

test('after SIGKILL in the middle of a trick, four open pages carry on from the same card', async () => {
  const dataDir = scratchFolder();
  onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }));
  const first = await serve('0', '--data-dir', dataDir);
  const pages: Page[] = [];
  for (const name of NAMES) pages.push(await sit(first.url, name, pages[0]?.url().slice(-6)));
  const traffic = pages.map(recordTraffic);
  const play = (seat: number) => pages[seat - 1]?.locator(PLAYABLE).first().click();
  const centres = () => Promise.all(pages.map((page) => attributesOf(page, '[data-centre] [data-card]', 'data-by')));

  await play(2);
  await play(3);
  await expect.poll(centres).toEqual(Array(4).fill(['2', '3']));
  const before = await Promise.all(pages.map(readTable));

  await kill(first);
  for (const page of pages) await page.getByText('Reconnecting…').waitFor();
  await serve(first.url.port, '--data-dir', dataDir);
  await expect.poll(() => Promise.all(pages.map(readTable))).toEqual(before);

  await play(4);
  await play(1);
  await expect.poll(centres).toEqual(Array(4).fill(['2', '3', '4', '1']));
  expect(traffic.map(({ loads }) => loads)).toEqual([0, 0, 0, 0]);
});

test('a page whose match did not outlive the restart is told so, and stops trying', async () => {
  const first = await serve('0', '--no-journal');
  const page = await sit(first.url, 'Mila');
  await page.waitForSelector('[data-presence=here]');

  await kill(first);
  await serve(first.url.port, '--no-journal');
  await expect.poll(() => textOf(page, '#notice')).toContain('No match has that code');
  await page.waitForSelector('#room.offline');
  expect(await page.locator('.link-status').innerText()).toBe('');
});
