import { describe, expect, it } from 'vitest';
import { LINES_KEPT } from '../../../src/match/model/chat.ts';
import { act } from '../../support/client.ts';
import { parseMarkup } from '../../support/markup.ts';
import { openSite, seatFriends } from '../friends.ts';

const TEXTS = Array.from({ length: LINES_KEPT + 1 }, (_, index) => `${index + 1}`.padEnd(200, '.'));

function textsIn(frame = ''): string[] {
  return parseMarkup(frame)
    .all('[data-speaker] > span')
    .map(({ text }) => text);
}

async function chatAtLength() {
  const friends = await seatFriends(await openSite(['--no-rate-limit']));
  const [speaker, listener] = friends.tabs;
  const before = listener.frames.length;
  for (const text of TEXTS) await act(speaker, { event: 'chat', text }, [listener]);
  return { ...friends, frames: listener.frames.slice(before) };
}

describe('a long chat', () => {
  it('sends each message alone, so the last frame is as small as the first', async () => {
    const { frames, tabs } = await chatAtLength();
    expect(frames.map((frame) => textsIn(frame))).toEqual(TEXTS.map((text) => [text]));
    expect(frames.at(-1)?.length).toBeLessThan(Number(frames[0]?.length) + 10);
    expect(tabs[1].page.values('input[name=after]')).toEqual([`${TEXTS.length}`]);
  });

  it('is in a snapshot, as far back as it is kept', async () => {
    const { clients, code } = await chatAtLength();
    const { frames } = await clients[1].open(code);
    expect(textsIn(frames[0]).sort()).toEqual(TEXTS.slice(-LINES_KEPT).sort());
  });
});
