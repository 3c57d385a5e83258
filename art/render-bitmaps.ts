import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { type Card, COLOURS } from './deck.js';

const HAND: readonly Card[] = ['TC', 'JD', 'AS', 'QS', 'KH'];
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

function inPublic(name: string): string {
  return fileURLToPath(new URL(`../public/${name}`, import.meta.url));
}

function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((directory) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(directory, name)));
  const found = process.env.CHROMIUM_PATH || onPath.find((path) => existsSync(path));
  if (!found) throw new Error('Chromium is not on PATH: install it or set CHROMIUM_PATH');
  return found;
}

/** iOS rounds the corners itself and paints transparency black, so the ground runs to the edge. */
function touchIconPage(): string {
  return `<style>body{margin:0;background:#14513f}svg{display:block;width:156px;margin:12px}</style>
    ${readFileSync(inPublic('favicon.svg'), 'utf8')}`;
}

function previewPage(): string {
  const fontFile = createRequire(import.meta.url).resolve('@fontsource/lora/files/lora-latin-600-normal.woff2');
  const middle = (HAND.length - 1) / 2;
  const fan = HAND.map((card, n) => `<i data-card="${card}" style="rotate:${(n - middle) * 11.5}deg"></i>`);
  return `<style>
    ${readFileSync(inPublic('cards.css'), 'utf8')}
    @font-face{font-family:Lora;font-weight:600;src:url(data:font/woff2;base64,${readFileSync(fontFile, 'base64')})}
    body{margin:0;height:630px;overflow:hidden;background:radial-gradient(90% 110% at 58% 45%,#1a624c,#14513f 35%,#0c3429 75%,#0b1d18)}
    body::before{content:"";position:fixed;inset:24px;border:2px solid ${COLOURS.gold}77;border-radius:20px}
    h1{position:absolute;left:78px;top:190px;margin:0;font:600 184px/1.1 Lora;color:${COLOURS.paper};text-shadow:0 4px 18px #0006}
    h1::after{content:"";display:block;height:4px;margin:8px 4px 0 10px;background:${COLOURS.gold}}
    i{position:absolute;left:706px;top:122px;width:240px;height:336px;border-radius:16px;transform-origin:50% 138%;
      background-color:#fdfaf2;background-size:100% 100%;background-repeat:no-repeat;box-shadow:0 0 0 1px #0003,-3px 8px 22px #0006}
  </style><h1>Lora</h1>${fan.join('')}`;
}

async function open(browser: Browser, html: string, width: number, height: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<!doctype html>${html}`);
  await page.evaluate('document.fonts.ready');
  return page;
}

const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
try {
  const icon = await open(browser, touchIconPage(), 180, 180);
  await icon.screenshot({ path: inPublic('touch-icon.png') });
  const preview = await open(browser, previewPage(), 1200, 630);
  await preview.screenshot({ path: inPublic('preview.jpg'), quality: 88 });
} finally {
  await browser.close();
}
