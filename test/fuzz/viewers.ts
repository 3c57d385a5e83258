import { expect } from 'vitest';
import { CATALOG } from '../../src/catalog.ts';
import type { Match } from '../../src/match/model/match.ts';
import type { Listing } from '../../src/web/presenter.ts';
import { Screen } from '../../src/web/render/screen.ts';
import { loneActor } from '../support/actor.ts';
import { TRANSLATORS } from '../support/translators.ts';

/** What a template prints where a value is missing. */
const HOLE = /undefined|NaN|\[object /;

/** Wakes the match as a restart would, and renders it for each player and a spectator, in every language. */
export function expectShowable(match: Match): void {
  const errors: object[] = [];
  const server = loneActor(match, { log: { info() {}, error: (fields) => void errors.push(fields) } });
  server.close();
  expect(errors).toEqual([]);

  const { layout } = CATALOG.find(({ game }) => game === match.game) as Listing;
  for (const player of new Set([undefined, ...match.seats.map((occupant) => occupant?.player)])) {
    const scene = server.sceneFor(player);
    for (const t of Object.values(TRANSLATORS)) {
      const { shared, personal } = new Screen(layout, t, { origin: '', listsTables: true }).frame(scene);
      const html = shared + personal;
      expect(personal.includes(`data-phase="${scene.room.phase}"`)).toBe(true);
      const hole = html.search(HOLE);
      if (hole >= 0) expect.unreachable(`A value is missing: ${html.slice(Math.max(0, hole - 80), hole + 40)}`);
    }
  }
}
