import type { Viewer } from '../../../../src/core/game.ts';
import type { Duel } from '../../../../src/games/crystecks/rules/duel/state.ts';
import { crystecks } from '../../../../src/games/crystecks/rules/game.ts';
import { DUEL_REGIONS } from '../../../../src/games/crystecks/web/table/regions.ts';
import { layoutOf, Screen } from '../../../../src/web/render/screen.ts';
import { TRANSLATORS } from '../../../support/translators.ts';

export const NAMES = ['Mila', 'Vuk'];

const LAYOUT = layoutOf(DUEL_REGIONS);
const ROOM = { names: NAMES, code: 'ABCDEF', playthroughId: 'duel', pausedAt: undefined };

function sceneOf(duel: Duel, viewer: Viewer, room = ROOM) {
  const me = viewer === 'spectator' ? undefined : viewer;
  const prompt = me && !room.pausedAt ? crystecks.prompt(duel, me) : undefined;
  return { room, me, prompt, view: crystecks.view(duel, viewer), onlooker: me && sceneOf(duel, 'spectator', room) };
}

/** The game's own regions, as a new socket gets them. */
export function pageOf(duel: Duel, viewer: Viewer, t = TRANSLATORS.en, room = {}): string {
  const { shared, personal } = new Screen(LAYOUT, t, { origin: '', listsTables: true }).frame(
    sceneOf(duel, viewer, { ...ROOM, ...room }),
  );
  return shared + personal;
}

export function frameOf(duel: Duel, before: Duel, viewer: Viewer): string {
  const screen = new Screen(LAYOUT, TRANSLATORS.en, { origin: '', listsTables: true });
  const { shared, personal } = screen.frame(sceneOf(duel, viewer), sceneOf(before, viewer));
  return shared + personal;
}

export function regionOf(html: string, id: string): string {
  const region = html.split(/<div id="(?=[^"]+" hx-swap-oob)/).find((each) => each.startsWith(`${id}"`));
  return region.slice(region.indexOf('>') + 1, -'</div>'.length);
}

export function valuesOf(html: string, attribute: string): string[] {
  return Array.from(html.matchAll(new RegExp(` ${attribute}="([^"]*)"`, 'g')), ([, value]) =>
    value.replaceAll('&quot;', '"'),
  );
}

export function wordsIn(html: string): string {
  return html
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}
