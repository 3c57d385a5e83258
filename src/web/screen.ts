import type { Translate } from '../i18n/translate.ts';
import type { Scene } from '../match/scene.ts';
import { render } from './templates.ts';

/** A part of the page that is pushed whole. Its HTML is a function of its props, the language and nothing else. */
export interface Region<Seen, Props extends object = object> {
  readonly id: string;
  readonly slot: string;
  readonly template: string;
  /** It differs from viewer to viewer. Any other region is worked out once, for all who read the same language. */
  readonly personal?: boolean;
  /** It is not looked at while the room and the game's chapter stay as they are. */
  readonly steady?: boolean;
  /** Runs on every change, so it only picks. Undefined leaves the region empty. */
  select(scene: Seen, origin: string): Props | undefined;
  /** Runs only when the props have changed. */
  present?(props: Props, t: Translate): object;
}

/** The regions of a table's page. */
export interface Layout {
  readonly regions: readonly Region<Scene>[];
  readonly shared: readonly Region<Scene>[];
  readonly personal: readonly Region<Scene>[];
  chapterOf(view: unknown): unknown;
}

/** What every viewer gets, and what this one gets besides. */
export interface Frame {
  readonly shared: string;
  readonly personal: string;
}

/** The props that each region was last rendered from. */
type Shown = readonly (object | undefined)[];

interface Update {
  readonly shown: Shown;
  readonly html: string;
}

/** A table's viewers are updated one after another, so remembering one update shares it with all the rest. */
const lastShared = new Map<Translate, Update & { readonly of: Scene; readonly before: Shown | undefined }>();

/** Infers a region's props from its `select`. */
export function regionsOf<Seen>(): <Props extends object>(region: Region<Seen, Props>) => Region<Seen> {
  return (region) => region;
}

export function layoutOf<View>(listed: readonly Region<Scene>[], chapterOf: (view: View) => unknown = () => 0): Layout {
  // Objects of one shape are much quicker to read in a loop.
  const regions = listed.map(({ id, slot, template, personal = false, steady = false, select, present }) => ({
    id,
    slot,
    template,
    personal,
    steady,
    select,
    present,
  }));
  return {
    regions,
    shared: regions.filter(({ personal }) => !personal),
    personal: regions.filter(({ personal }) => personal),
    chapterOf,
  };
}

/** What one socket last saw. A new screen has seen nothing, so its first frame is the full snapshot. */
export class Screen {
  readonly #layout: Layout;
  readonly #t: Translate;
  readonly #origin: string;
  #shared: Shown | undefined;
  #personal: Shown | undefined;
  #room: Scene['room'] | undefined;
  #me: Scene['me'];
  #chapter: unknown;

  constructor(layout: Layout, t: Translate, origin: string) {
    this.#layout = layout;
    this.#t = t;
    this.#origin = origin;
  }

  /** The regions that differ from the last frame. */
  frame(scene: Scene): Frame {
    const chapter = scene.view && this.#layout.chapterOf(scene.view);
    const isSteady =
      chapter !== undefined && chapter === this.#chapter && scene.room === this.#room && scene.me === this.#me;
    const shared = this.#updateShared(scene.onlooker ?? scene, isSteady);
    const personal = this.#update(this.#layout.personal, scene, this.#personal, isSteady);
    this.#shared = shared.shown;
    this.#personal = personal.shown;
    this.#room = scene.room;
    this.#me = scene.me;
    this.#chapter = chapter;
    return { shared: shared.html, personal: personal.html };
  }

  /** Every region, joined by slot, for a whole page. */
  slots(scene: Scene): Record<string, string> {
    const slots: Record<string, string> = {};
    for (const region of this.#layout.regions) {
      const props = region.select(region.personal ? scene : (scene.onlooker ?? scene), this.#origin);
      slots[region.slot] = (slots[region.slot] ?? '') + this.#html(region, props);
    }
    return slots;
  }

  /** These regions go to everyone, so they are never handed a secret. */
  #updateShared(onlooker: Scene, isSteady: boolean): Update {
    const last = lastShared.get(this.#t);
    const sameMoment = last?.of === onlooker;
    if (sameMoment && last.before === this.#shared) return last;
    const { shown, html } = this.#update(this.#layout.shared, onlooker, this.#shared, isSteady);
    const update = { of: onlooker, before: this.#shared, shown: sameMoment ? last.shown : shown, html };
    lastShared.set(this.#t, update);
    return update;
  }

  /** What has not changed is kept, not replaced by its equal, so that the garbage of a move dies young. */
  #update(regions: readonly Region<Scene>[], scene: Scene, before: Shown | undefined, isSteady: boolean): Update {
    let shown: (object | undefined)[] | undefined;
    let html = '';
    for (let index = 0; index < regions.length; index++) {
      const region = regions[index] as Region<Scene>;
      if (isSteady && region.steady) continue;
      const props = region.select(scene, this.#origin);
      if (before && same(props, before[index])) continue;
      shown ??= before?.slice() ?? [];
      shown[index] = props;
      html += this.#html(region, props);
    }
    return { shown: shown ?? before ?? [], html };
  }

  #html(region: Region<Scene>, props: object | undefined): string {
    return pushed(region.id, props ? render(region.template, region.present?.(props, this.#t) ?? props, this.#t) : '');
  }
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
