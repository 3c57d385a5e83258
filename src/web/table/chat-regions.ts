import type { Room, Scene } from '../../match/actor/scene.ts';
import { LINES_KEPT, REACTIONS, type Reaction } from '../../match/model/chat.ts';
import { type Region, regionsOf } from '../render/screen.ts';

const EMOJI: Readonly<Record<Reaction, string>> = {
  bravo: '👏',
  laugh: '😂',
  wow: '😮',
  ouch: '😬',
  think: '🤔',
  hurry: '⏳',
};

const region = regionsOf<Scene>();

/** Each line has a region, so a message sends only itself. It takes the place of the oldest, and the page sorts them. */
function lineRegion(place: number): Region<Scene> {
  return region({
    id: `chat-line-${place}`,
    slot: 'said',
    template: 'room/chat-line',
    select: ({ room }) => room.chat.find(({ number }) => (number - 1) % LINES_KEPT === place),
    present: (line) => ({ ...line, emoji: EMOJI }),
  });
}

/** Whether a player's reaction has anyone to reach. */
function hasCompany({ seats, manner, spectators }: Room): boolean {
  const people = seats.filter((seat) => seat?.isPerson);
  return spectators > 0 || (people.length > 1 && !manner.sharesDevice);
}

export const CHAT_REGIONS: readonly Region<Scene>[] = [
  ...Array.from({ length: LINES_KEPT }, (_, place) => lineRegion(place)),
  region({
    id: 'chat-log',
    slot: 'said',
    template: 'room/chat-log',
    select: ({ room }) => ({ latest: room.chat.at(-1)?.number ?? 0 }),
  }),
  region({
    id: 'chat-forms',
    slot: 'chat',
    template: 'room/chat-form',
    personal: true,
    select: ({ me }) => (me ? {} : undefined),
  }),
  region({
    id: 'reactions',
    slot: 'rail',
    template: 'room/reactions',
    personal: true,
    select: ({ me, room }) => (me && hasCompany(room) ? { reactions: REACTIONS, emoji: EMOJI } : undefined),
  }),
];
