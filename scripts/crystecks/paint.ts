// A gradient's id spells out its colours, so a drawing needs no list of those that it uses.

const GRADIENT = /url\(#((down|round)((?:-[0-9a-f]+)+))\)/g;

/** From top to bottom. */
export function fade(...colours: string[]): string {
  return `url(#down${colours.join('').replaceAll('#', '-')})`;
}

/** From a colour of six digits in the middle to nothing at the edge. */
export function light(colour: string): string {
  return `url(#round${['', '70', '20', '00'].map((alpha) => colour.replace('#', '-') + alpha).join('')})`;
}

export function stops(colours: readonly string[]): string {
  const stop = (colour: string, index: number): string =>
    `<stop offset="${(index / (colours.length - 1)).toFixed(2)}" stop-color="${colour}"/>`;
  return colours.map(stop).join('');
}

/** The drawing, after the gradients that it names. */
export function withGradients(drawing: string): string {
  const gradients = [...drawing.matchAll(GRADIENT)].map(([, id, kind, colours = '']) => {
    const inside = stops(colours.replaceAll('-', ' #').trim().split(' '));
    return kind === 'down'
      ? `<linearGradient id="${id}" x2="0" y2="1">${inside}</linearGradient>`
      : `<radialGradient id="${id}">${inside}</radialGradient>`;
  });
  return [...new Set(gradients), drawing].join('').replace(/(\.\d\d)\d+/g, '$1');
}
