import { describe, expect, it, vi } from 'vitest';
import { CATALOG } from '../../src/catalog.ts';
import { TRANSLATORS } from '../../src/i18n/translate.ts';
import type { Scene } from '../../src/match/scene.ts';
import { layoutOf, type Region, Screen } from '../../src/web/screen.ts';
import { render } from '../../src/web/templates.ts';
import { openRegistry, playerAt, seatTable } from '../match/table.ts';
import { playOneMove } from '../support/autoplay.ts';

vi.mock('../../src/web/templates.ts', { spy: true });

const [{ layout }] = CATALOG;
const LANGUAGES = Object.values(TRANSLATORS);

describe('what viewers share', () => {
  it('is rendered once a move for each language, however many watch', () => {
    const { server } = seatTable(openRegistry());
    const frames = Array.from({ length: 200 }, () => '');
    frames.forEach((_, index) => {
      const screen = new Screen(layout, LANGUAGES[index % 3] ?? TRANSLATORS.en, '');
      const update = (now, before) =>
        void frames.splice(index, 1, screen.frame(now.sceneFor(), before?.sceneFor()).shared);
      server.watch({ player: undefined, update });
    });
    vi.mocked(render).mockClear();
    playOneMove(server);

    const rendered = vi.mocked(render).mock.calls.map(([template, , t]) => `${t.language} ${template}`);
    expect(rendered).toEqual(
      LANGUAGES.flatMap(({ language }) => [
        `${language} lora/place`,
        `${language} lora/centre`,
        `${language} lora/middle`,
      ]),
    );
    expect(new Set(frames).size).toBe(3);
  });

  it('is picked from a scene that holds no hand', () => {
    const { server } = seatTable(openRegistry());
    const select = vi.fn((_: Scene) => undefined);
    const region: Region<Scene> = { id: 'careless', slot: 'felt', template: 'none', select };
    const screen = new Screen(layoutOf([region]), TRANSLATORS.en, '');
    screen.frame(server.sceneFor(playerAt(2)));
    screen.slots(server.sceneFor(playerAt(2)));
    expect(select.mock.calls.map(([scene]) => scene)).toEqual([server.sceneFor(undefined), server.sceneFor(undefined)]);
  });
});
