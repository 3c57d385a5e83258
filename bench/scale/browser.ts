import { setTimeout as sleep } from 'node:timers/promises';
import { CONTRACTS } from '../../src/games/lora/rules/contracts.ts';
import { launchChromium } from '../../test/support/chromium.ts';
import { unpin } from '../driver/cores.ts';
import { scratchFolder } from '../driver/lifetime.ts';
import { check, figure, heading, ms, percentile, spread, sum } from '../driver/report.ts';
import { seatFour } from '../driver/seating.ts';
import { startServer } from '../driver/server.ts';
import { type Census, Tab } from './tab.ts';

const LIMIT_MS = 50;
/** The first deal that starts, as later ones do, with the last one's trick still on the table. */
const EARLY_DEAL = 2;
/** Lets animations end, since they hold nodes and listeners while they run. */
const SETTLE_MS = 1500;
/**
 * Through the first seven deals each card lands before the next is played, as at a real table. After that they come
 * as fast as they can, while this one machine is still drawing the last card's flight for four people.
 */
const PAUSE_MS = 500;

export const FEWEST_DEALS = EARLY_DEAL + CONTRACTS.length;

export async function measureBrowser(deals: number, still: boolean): Promise<void> {
  heading(`Four pages in Chromium, clicking through ${deals} deals at --pace 0${still ? ', with reduced motion' : ''}`);
  // Four pages are four people's computers, so they are not squeezed onto one core.
  unpin();
  const server = await startServer({ dataDir: scratchFolder(), flags: ['--no-rate-limit', '--pace', '0'] });
  // With no graphics card, emulating one is far slower than plain drawing.
  const browser = await launchChromium(['--disable-gpu', '--no-proxy-server']);
  const tabs = await Promise.all((await seatFour(server.url)).map((player) => Tab.open(browser, player, still)));
  const lateDeal = deals - ((deals - EARLY_DEAL) % CONTRACTS.length);
  const censuses = new Map<number, Census>();
  const latencies: number[] = [];
  const rushed: number[] = [];

  let mover = tabs[0] as Tab;
  let begun = 0;
  process.stderr.write('  Deal');
  for (;;) {
    const { deal, turn } = await mover.position();
    if (!turn || deal > deals) break;
    if (deal > begun) {
      begun = deal;
      process.stderr.write(` ${deal}`);
      if (deal === EARLY_DEAL || deal === lateDeal) censuses.set(deal, await censusOf(tabs));
    }
    mover = tabs[turn - 1] as Tab;
    const isPaced = deal <= CONTRACTS.length;
    if (isPaced) await sleep(PAUSE_MS);
    const press = await mover.play();
    if (press.value === 'pass') continue;
    const arrivals = await Promise.all(tabs.filter((tab) => tab !== mover).map((tab) => tab.arrivalOf(press)));
    (isPaced ? latencies : rushed).push(Math.max(...arrivals) - press.at);
  }
  process.stderr.write('\n');

  const p95 = percentile(latencies, 95);
  figure(`Click to the other three pages, ${latencies.length} cards`, spread(latencies));
  check('Click to the other three pages, p95', ms(p95), `under ${LIMIT_MS} ms`, p95 < LIMIT_MS);
  figure(
    `With no pause between cards, ${rushed.length} cards`,
    `p50 ${ms(percentile(rushed, 50))}, p95 ${ms(percentile(rushed, 95))}`,
  );

  const early = censuses.get(EARLY_DEAL);
  const late = censuses.get(lateDeal);
  if (!early || !late) throw new Error('The game ended too soon');
  const checkLevel = (name: string, before: number, after: number): void =>
    check(name, `${before} → ${after}`, 'no growth', after <= before);
  heading(`The four pages together after forced collection, as deals ${EARLY_DEAL} and ${lateDeal} begin`);
  figure('Nodes in the score sheet, which fills up', `${early.sheet} → ${late.sheet}`);
  checkLevel('Other nodes in the page', early.attached, late.attached);
  checkLevel('Nodes out of the page but still held', early.detached, late.detached);
  checkLevel('Listeners', early.listeners, late.listeners);
  await browser.close();
  await server.stop();
}

/** Summed, because who deals and who leads differs between two deals of the same contract. */
async function censusOf(tabs: readonly Tab[]): Promise<Census> {
  await sleep(SETTLE_MS);
  const each = await Promise.all(tabs.map((tab) => tab.census()));
  const total = (name: keyof Census): number => sum(each.map((census) => census[name]));
  return {
    sheet: total('sheet'),
    attached: total('attached'),
    detached: total('detached'),
    listeners: total('listeners'),
  };
}
