import { describe, expect, it, vi } from 'vitest';
import { CATALOG } from '../../../src/catalog.ts';
import { seeded } from '../../../src/core/random.ts';
import type { Scene } from '../../../src/match/actor/scene.ts';
import { type Frame, layoutOf, type Region, Screen } from '../../../src/web/render/screen.ts';
import { render } from '../../../src/web/render/templates.ts';
import { playedRound } from '../../games/random-play.ts';
import { fakeTheClock, openRegistry, playerAt, seatTable, seatWithBots } from '../../match/table.ts';
import { playOneMove } from '../../support/autoplay.ts';
import { TRANSLATORS } from '../../support/translators.ts';

vi.mock('../../../src/web/render/templates.ts', { spy: true });

fakeTheClock();

const [{ layout }] = CATALOG;
const LANGUAGES = Object.values(TRANSLATORS);

describe('what viewers share', () => {
  it('is rendered once a move for each language, however many watch', () => {
    const { server } = seatTable(openRegistry());
    const frames = Array.from({ length: 200 }, () => '');
    frames.forEach((_, index) => {
      const screen = new Screen(layout, LANGUAGES[index % 3] ?? TRANSLATORS.en, { origin: '', listsTables: true });
      const update = (now, before) =>
        void frames.splice(index, 1, screen.frame(now.sceneFor(), before?.sceneFor()).shared);
      server.watch({ player: undefined, update });
    });
    vi.mocked(render).mockClear();
    playOneMove(server);

    const rendered = vi.mocked(render).mock.calls.map(([template, , t]) => `${t.language} ${template}`);
    expect(rendered).toEqual(
      LANGUAGES.flatMap(({ language }) => [
        `${language} lora/felt/place`,
        `${language} lora/felt/centre`,
        `${language} lora/felt/middle`,
      ]),
    );
    expect(new Set(frames).size).toBe(3);
  });

  it('is picked from a scene that holds no hand', () => {
    const { server } = seatTable(openRegistry());
    const select = vi.fn((_: Scene) => undefined);
    const region: Region<Scene> = { id: 'careless', slot: 'felt', template: 'none', select };
    const screen = new Screen(layoutOf([region]), TRANSLATORS.en, { origin: '', listsTables: true });
    screen.frame(server.sceneFor(playerAt(2)));
    screen.slots(server.sceneFor(playerAt(2)));
    expect(select.mock.calls.map(([scene]) => scene)).toEqual([server.sceneFor(undefined), server.sceneFor(undefined)]);
  });
});

it('clears the coach\'s "busy" from the hand as soon as a hint is asked for again', async () => {
  const table = seatWithBots(openRegistry({ advise: async () => undefined }));
  await vi.advanceTimersByTimeAsync(10_000);
  table.hint(1);
  await vi.advanceTimersByTimeAsync(0);
  const busy = table.scene(1);
  table.hint(1);
  const screen = new Screen(layout, TRANSLATORS.en, { origin: '', listsTables: true });
  expect(screen.frame(busy).personal).toContain(TRANSLATORS.en('lora.coach.busy'));
  const { personal } = screen.frame(table.scene(1), busy);
  expect(personal).toContain('id="hand"');
  expect(personal).not.toContain(TRANSLATORS.en('lora.coach.busy'));
});

function regionsIn({ shared, personal }: Frame): [string, string][] {
  return (shared + personal).split(/(?=<div id="[^"]+" hx-swap-oob)/).map((html) => [html.split('"')[1], html]);
}

describe.each([
  ['lora', { 'short-game': 'on', 'leader-chooses': 'on' }],
  ['lora', { 'short-game': 'on', 'passing-costs': 'on', 'early-end': 'on' }],
  ['speed', {}],
  ['liars-dice', { rounds: '8' }],
  ['liars-dice', { rounds: '8', manner: 'leisure' }],
  ['crystecks', { guided: 'on' }],
  ['hover-duel', { rounds: '5' }],
])('a page of %s %o that is sent only what changed', (id, options) => {
  it('is never behind a fresh snapshot, through a game with comings, goings and chat', async () => {
    const { game, layout } = CATALOG.find((listing) => listing.game.id === id);
    const random = seeded(7);
    const table = seatTable(openRegistry({ games: [game] }), { game, options, players: Math.min(game.seats.max, 4) });
    const { server } = table;
    const screen = new Screen(layout, TRANSLATORS.en, { origin: '', listsTables: true });
    const pages = [playerAt(1), undefined].map((player) => {
      const shown = new Map();
      const update = (now, before) => {
        const seen = shown.size > 0 ? before.sceneFor(player) : undefined;
        for (const [region, html] of regionsIn(screen.frame(now.sceneFor(player), seen)))
          if (region) shown.set(region, html);
      };
      server.watch({ player, update });
      return { player, shown };
    });
    for (const seat of [1, 2, 3, 4]) server.receive(playerAt(seat), { type: 'ready', ready: true });

    for (let step = 0; step < 3000 && server.room.phase !== 'finished'; step++) {
      const seat = 1 + random(server.room.seats.length);
      const { prompt, view } = table.scene(seat);
      const isIdle = game.bots.reactionMs && game.bots.reactionMs(view, 'medium', random) === undefined;
      if (step % 97 === 5) table.drop(2);
      else if (step % 97 === 20) table.arrive(2);
      else if (step % 89 === 0) server.receive(playerAt(seat), { type: 'say', remark: { text: `${step}` } });
      else if (step % 23 === 0) vi.advanceTimersByTime(31_000);
      else if (prompt && !isIdle) table.move(seat, game.bots.move(view, 'medium', random));
      else if (game.simulation?.motion(view) === 'moving') server.report(playedRound(game, view, random));
      else continue;
      for (const { player, shown } of pages)
        expect(shown).toEqual(new Map(regionsIn(screen.frame(server.sceneFor(player)))));
    }
    expect(server.room.phase).toBe('finished');
  });
});
