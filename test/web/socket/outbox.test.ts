import { setImmediate as nextPass } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { giveWay } from '../../../src/match/give-way.ts';
import { Channel } from '../../../src/web/socket/channel.ts';
import { MOST_QUEUED, Outbox } from '../../../src/web/socket/outbox.ts';

describe('the outbox', () => {
  it('writes in order at the end of the pass, ahead of work that gave way earlier', async () => {
    const [outbox, done] = [new Outbox(), []];
    const page = giveWay().then(() => done.push('page'));
    for (const frame of ['first', 'second']) outbox.add(() => done.push(frame));
    expect(done).toEqual([]);
    await page;
    expect(done).toEqual(['first', 'second', 'page']);
  });

  it('does not wait for the end of a long pass, and writes nothing twice', async () => {
    const [outbox, done] = [new Outbox(), []];
    const frames = Array.from({ length: MOST_QUEUED + 2 }, (_, index) => index);
    for (const frame of frames) outbox.add(() => done.push(frame));
    expect(done).toHaveLength(MOST_QUEUED);
    await nextPass();
    expect(done).toEqual(frames);
  });
});

describe('a channel', () => {
  function openChannel(outbox = new Outbox()) {
    const sent = [];
    const socket = {
      OPEN: 1,
      readyState: 1,
      send: () => sent.push('snapshot'),
      close: () => sent.push('close'),
      emit: (event) => sent.push(event),
    };
    const wire = { writableLength: 0, write: (bytes) => sent.push(`${bytes.subarray(2)}`) };
    return { sent, socket, wire, channel: new Channel(socket, wire, outbox, '{}', 8000) };
  }

  it('lets neither a snapshot nor its closing overtake a waiting frame', () => {
    const { sent, channel } = openChannel();
    channel.send('arena');
    channel.sendSnapshot(Buffer.of(1));
    channel.send('reason');
    channel.close(4000, 'bye');
    expect(sent).toEqual(['arena', 'snapshot', 'reason', 'close']);
  });

  it("reports a failed write on its own socket, and lets the others' go on", async () => {
    const outbox = new Outbox();
    const [broken, sound] = [openChannel(outbox), openChannel(outbox)];
    broken.wire.write = () => {
      throw new Error('broken');
    };
    for (const { channel } of [broken, sound]) channel.send('move');
    await nextPass();
    expect([broken.sent, sound.sent]).toEqual([['error'], ['move']]);
  });

  it('writes nothing to a socket that has begun to close meanwhile', async () => {
    const { sent, socket, channel } = openChannel();
    channel.send('move');
    socket.readyState = 2;
    await nextPass();
    expect(sent).toEqual([]);
  });
});
