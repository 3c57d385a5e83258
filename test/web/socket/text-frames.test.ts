import { Writable } from 'node:stream';
import { expect, it } from 'vitest';
import { Receiver } from 'ws';
import { writeText } from '../../../src/web/socket/text-frames.ts';

/** What a browser would read. A slow wire takes nothing until `drain`, and keeps the very buffers that it was given. */
function wireThat(isSlow: boolean) {
  const texts: string[] = [];
  const receiver = new Receiver().on('message', (data: Buffer, isBinary: boolean) => isBinary || texts.push(`${data}`));
  const waiting: (() => void)[] = [];
  const wire = new Writable({
    write(bytes, _, done) {
      const take = () => receiver.write(Buffer.from(bytes)) !== undefined && done();
      if (isSlow) waiting.push(take);
      else take();
    },
  });
  const drain = async () => {
    for (; waiting.length > 0; await new Promise(setImmediate)) waiting.shift()();
  };
  return { wire, texts, drain };
}

it('frames texts of every length at which the header changes, in any script', () => {
  const { wire, texts } = wireThat(false);
  const sent = [0, 121, 122, 65_531, 65_532, 200_000, 5].map((length) => ['x'.repeat(length), '🙂']);
  sent.push(['Љиљана'.repeat(9000), ''], ['', 'Đorđe'], ['', '']);
  for (const [shared, personal] of sent) writeText(wire, shared, personal);
  expect(texts).toEqual(sent.map((parts) => parts.join('')));
});

it("never shows a slow reader another player's hand", async () => {
  const [slow, quick] = [wireThat(true), wireThat(false)];
  for (const move of ['first', 'second', 'third']) {
    writeText(slow.wire, move, ' and my hand');
    writeText(quick.wire, move, ' and a secret');
  }
  await slow.drain();
  expect(slow.texts).toEqual(['first and my hand', 'second and my hand', 'third and my hand']);
  expect(quick.texts).toEqual(['first and a secret', 'second and a secret', 'third and a secret']);
});
