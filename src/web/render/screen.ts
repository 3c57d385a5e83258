import type { Translate } from '../../i18n/translate.ts';
import type { Scene } from '../../match/actor/scene.ts';
import { render } from './templates.ts';

/** What a region knows of the server on which it is shown. */
export interface Venue {
  /** What this visitor's links start with. */
  readonly origin: string;
  readonly listsTables: boolean;
}

/** A part of the page that is pushed whole. Its HTML is a function of its props, the language and nothing else. */
export interface Region<Seen, Props extends object = object> {
  readonly id: string;
  readonly slot: string;
  readonly template: string;
  /** It differs from viewer to viewer. Any other region is worked out once, for all who read the same language. */
  readonly personal?: boolean;
  /** It is not looked at while the room and the game's chapter stay as they are. With `room`, chapters make no difference. */
  readonly steady?: boolean | 'room';
  /** While the room and the chapter stay, it is sent when this value is no longer identical, and its props are not compared. */
  follows?(scene: Seen): unknown;
  /** May run on every change, so it only picks. Undefined leaves the region empty. */
  select(scene: Seen, venue: Venue): Props | undefined;
  /** Runs only when the props have changed. */
  present?(props: Props, t: Translate): object;
}

type Regions = readonly Region<Scene>[];

/** The widest part of a scene that has changed. */
type Scope = 'room' | 'chapter' | 'move';

/** The regions of a table's page. */
export interface Layout {
  readonly regions: Regions;
  /** Those that a change of each scope can touch. */
  readonly shared: Readonly<Record<Scope, Regions>>;
  readonly personal: Readonly<Record<Scope, Regions>>;
  chapterOf(view: unknown): unknown;
}

/** A view as one viewer is shown it. Only personal regions look through it. */
export type Lens = (view: unknown) => unknown;

/** What every viewer gets, and what this one gets besides. */
export interface Frame {
  readonly shared: string;
  readonly personal: string;
}

/** A table's viewers are updated one after another, so remembering one rendering shares it with all the rest. */
const lastShared = new Map<
  Translate,
  { readonly now: Scene; readonly seen: Scene | undefined; readonly html: string }
>();

/** Infers a region's props from its `select`. */
export function regionsOf<Seen>(): <Props extends object>(region: Region<Seen, Props>) => Region<Seen> {
  return (region) => region;
}

export function layoutOf<View>(
  regions: readonly Region<Scene>[],
  chapterOf: (view: View) => unknown = () => 0,
): Layout {
  const byScope = (all: Regions): Layout['shared'] => ({
    room: all,
    chapter: all.filter(({ steady }) => steady !== 'room'),
    move: all.filter(({ steady }) => !steady),
  });
  return {
    regions,
    shared: byScope(regions.filter(({ personal }) => !personal)),
    personal: byScope(regions.filter(({ personal }) => personal)),
    chapterOf,
  };
}

/** A table's page, as one visitor reads it. */
export class Screen {
  readonly #layout: Layout;
  readonly #t: Translate;
  readonly #venue: Venue;
  readonly #lens: Lens | undefined;

  constructor(layout: Layout, t: Translate, venue: Venue, lens?: Lens) {
    this.#layout = layout;
    this.#t = t;
    this.#venue = venue;
    this.#lens = lens;
  }

  /** The regions that differ from the scene last seen. With none seen, that is the full snapshot. */
  frame(now: Scene, seen?: Scene): Frame {
    return {
      shared: this.#shared(openPart(now), seen && openPart(seen)),
      personal: this.#changes(this.#layout.personal, this.#own(now), seen && this.#own(seen)),
    };
  }

  /** Every region, joined by slot, for a whole page. */
  slots(scene: Scene): Record<string, string> {
    const slots: Record<string, string> = {};
    const own = this.#own(scene);
    for (const region of this.#layout.regions) {
      const props = region.select(region.personal ? own : openPart(scene), this.#venue);
      slots[region.slot] = (slots[region.slot] ?? '') + this.#html(region, props);
    }
    return slots;
  }

  #own(scene: Scene): Scene {
    return this.#lens ? { ...scene, view: this.#lens(scene.view) } : scene;
  }

  #shared(now: Scene, seen: Scene | undefined): string {
    const last = lastShared.get(this.#t);
    if (last?.now === now && last.seen === seen) return last.html;
    const html = this.#changes(this.#layout.shared, now, seen);
    lastShared.set(this.#t, { now, seen, html });
    return html;
  }

  #changes(regions: Layout['shared'], now: Scene, seen: Scene | undefined): string {
    const scope = this.#scopeOf(now, seen);
    let html = '';
    for (const region of regions[scope]) {
      if (scope === 'move' && region.follows) {
        if (region.follows(now) !== region.follows(seen as Scene))
          html += this.#html(region, region.select(now, this.#venue));
        continue;
      }
      const props = region.select(now, this.#venue);
      if (!seen || !same(props, region.select(seen, this.#venue))) html += this.#html(region, props);
    }
    return html;
  }

  #scopeOf(now: Scene, seen: Scene | undefined): Scope {
    if (now.room !== seen?.room || now.me !== seen.me || !now.view) return 'room';
    const chapter = this.#layout.chapterOf(now.view);
    return chapter !== undefined && chapter === this.#layout.chapterOf(seen.view) ? 'move' : 'chapter';
  }

  #html(region: Region<Scene>, props: object | undefined): string {
    return pushed(region.id, props ? render(region.template, region.present?.(props, this.#t) ?? props, this.#t) : '');
  }
}

/** A region that is not personal goes to everyone, so it is never handed a secret. */
function openPart(scene: Scene): Scene {
  return scene.onlooker ?? scene;
}

export function pushed(id: string, html: string): string {
  return `<div id="${id}" hx-swap-oob="outerMorph">${html}</div>`;
}

/** State is immutable, so most of what has not changed is the very same object, and the walk stops there. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!same(a[index], b[index])) return false;
    return true;
  }
  let unmatched = 0;
  for (const key in a) {
    if (!same(a[key as keyof object], b[key as keyof object])) return false;
    if (a[key as keyof object] !== undefined) unmatched--;
  }
  for (const key in b) if (b[key as keyof object] !== undefined) unmatched++;
  return unmatched === 0;
}
