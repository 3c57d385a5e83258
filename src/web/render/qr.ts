import { encode } from 'uqr';

export interface QrCode {
  readonly size: number;
  readonly path: string;
}

/** Each run of dark modules is one stroke, which keeps the drawing to a few kilobytes. */
export function qrCodeOf(link: string): QrCode {
  const { size, data } = encode(link, { border: 2 });
  const strokes = data.flatMap((row, y) =>
    Array.from(row.map(Number).join('').matchAll(/1+/g), (run) => `M${run.index} ${y}h${run[0].length}`),
  );
  return { size, path: strokes.join('') };
}
