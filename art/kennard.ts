import { createRequire } from 'node:module';
import { createElement, type FunctionComponent } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Court, Suit } from './deck.js';
import { capture } from './svg.js';

// The package names no entry point that Node understands and ships no types.
const components: Record<string, FunctionComponent> = createRequire(import.meta.url)(
  '@letele/playing-cards/dist/index.esm.js',
);

function drawing(name: string): string {
  const component = components[name];
  if (!component) throw new Error(`The deck has no card named ${name}`);
  return renderToStaticMarkup(createElement(component));
}

/** Path data of a suit sign, 1000 tall and centred on the origin. */
export function pipPath(suit: Suit): string {
  return capture(drawing(`${suit}7`), /viewBox="-600 -600 1200 1200"[^>]*><path d="([^"]+)"/);
}

/** The colour plates of one end of a court, 1300 by 2000, in printing order. */
export function courtPlates(rank: Court, suit: Suit): string[] {
  const plates = drawing(`${suit}${rank.toLowerCase()}`).matchAll(/viewBox="0 0 1300 2000">(.*?)<\/symbol>/g);
  return [...plates].map((plate) => plate[1] ?? '').reverse();
}
