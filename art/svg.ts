import { optimize } from 'svgo';

/** A card is 240 by 336 with the origin at its centre, so a half turn gives its other end. */
export function cardSvg(body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -168 240 336" preserveAspectRatio="none">${body}</svg>`;
}

export function bothEnds(body: string): string {
  return `<g id="e">${body}</g><use href="#e" transform="rotate(180)"/>`;
}

/** Escapes only what CSS and URLs require, which compresses far better than base64. */
export function cssUrl(svg: string): string {
  return `url("data:image/svg+xml,${svg.replaceAll('"', "'").replaceAll('#', '%23')}")`;
}

export function capture(text: string, pattern: RegExp): string {
  const found = pattern.exec(text)?.[1];
  if (found === undefined) throw new Error(`Nothing in the drawing matches ${pattern}`);
  return found;
}

/** Applies a transform to path data and rounds the result to whole units. */
export function bakePath(data: string, transform: string): string {
  const baked = optimize(`<svg><path transform="${transform}" d="${data}"/></svg>`, {
    plugins: [
      { name: 'convertPathData', params: { floatPrecision: 3 } },
      { name: 'convertPathData', params: { floatPrecision: 0, makeArcs: { threshold: 0, tolerance: 0 } } },
    ],
  });
  return capture(baked.data, /<path d="([^"]+)"/);
}
