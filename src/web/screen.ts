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
  /** Runs on every change, so it only picks. Undefined leaves the region empty. */
  select(scene: Seen, origin: string): Props | undefined;
  /** Runs only when the props have changed. */
  present?(props: Props, t: Translate): object;
}

/** The props of each region of a page; those of the other kind are left out. */
type Shown = readonly (object | undefined)[];

interface Update {
  readonly shown: Shown;
  readonly frame: string;
}

/** A table's viewers are updated one after another, so remembering one update shares it with all the rest. */
const lastShared = new Map<Translate, Update & { readonly room: object; readonly before: Shown | undefined }>();

/** Infers a region's props from its `select`. */
export function regionsOf<Seen>(): <Props extends object>(region: Region<Seen, Props>) => Region<Seen> {
  return (region) => region;
}

/** What one socket last saw. A new screen has seen nothing, so its first frame is the full snapshot. */
export class Screen {
  readonly #regions: readonly Region<Scene>[];
  readonly #t: Translate;
  readonly #origin: string;
  #shared: Shown | undefined;
  #personal: Shown | undefined;

  constructor(regions: readonly Region<Scene>[], t: Translate, origin: string) {
    this.#regions = regions;
    this.#t = t;
    this.#origin = origin;
  }

  /** The regions that differ from the last frame; empty when none does. */
  frame(scene: Scene): string {
    const shared = this.#updateShared(scene);
    const personal = this.#update(scene, true, this.#personal);
    this.#shared = shared.shown;
    this.#personal = personal.shown;
    return shared.frame + personal.frame;
  }

  /** Every region, joined by slot, for a whole page. */
  slots(scene: Scene): Record<string, string> {
    const slots: Record<string, string> = {};
    for (const region of this.#regions) {
      slots[region.slot] =
        (slots[region.slot] ?? '') +
        this.#html(region, region.select(region.personal ? scene : publicPart(scene), this.#origin));
    }
    return slots;
  }

  /** The actor makes a new `room` for every change, so it names the moment. */
  #updateShared(scene: Scene): Update {
    const last = lastShared.get(this.#t);
    const sameMoment = last?.room === scene.room;
    if (sameMoment && last.before === this.#shared) return last;
    const { shown, frame } = this.#update(publicPart(scene), false, this.#shared);
    const update = { room: scene.room, before: this.#shared, shown: sameMoment ? last.shown : shown, frame };
    lastShared.set(this.#t, update);
    return update;
  }

  /** What has not changed is kept, not replaced by its equal, so that the garbage of a move dies young. */
  #update(scene: Scene, personal: boolean, before: Shown | undefined): Update {
    const regions = this.#regions;
    let shown: (object | undefined)[] | undefined;
    let frame = '';
    for (let index = 0; index < regions.length; index++) {
      const region = regions[index] as Region<Scene>;
      if (Boolean(region.personal) !== personal) continue;
      const props = region.select(scene, this.#origin);
      if (before && same(props, before[index])) continue;
      shown ??= before?.slice() ?? [];
      shown[index] = props;
      frame += this.#html(region, props);
    }
    return { shown: shown ?? before ?? [], frame };
  }

  #html(region: Region<Scene>, props: object | undefined): string {
    return pushed(region.id, props ? render(region.template, region.present?.(props, this.#t) ?? props, this.#t) : '');
  }
}

/** A region that is not personal goes to everyone, so it is never handed a secret. */
function publicPart({ room }: Scene): Scene {
  return { room, me: undefined, assists: [], view: room.view, prompt: undefined, hint: undefined };
}

export function pushed(id: string, html: string): string {
  return `<div id="${id}" hx-swap-oob="outerMorph">${html}</div>`;
}

/** State is immutable, so most of what has not changed is the very same object, and the walk stops there. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  for (const key in a) if (!same(a[key as keyof object], b[key as keyof object])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}
