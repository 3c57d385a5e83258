import type { Translate } from '../i18n/translate.ts';
import { render } from './templates.ts';

/** A part of the page that is pushed whole. Its HTML is a function of its props, the language and nothing else. */
export interface Region<Scene, Props extends object = object> {
  readonly id: string;
  readonly slot: string;
  readonly template: string;
  /** Runs for every viewer on every change, so it only picks. Undefined leaves the region empty. */
  select(scene: Scene, origin: string): Props | undefined;
  /** Runs only when the props have changed. */
  present?(props: Props, t: Translate): object;
}

interface Rendering {
  readonly props: object;
  readonly html: string;
}

/** Viewers are updated one after another, so remembering one rendering shares it with all who see the same. */
const lastRenderings = new Map<Translate, Map<object, Rendering>>();

/** Infers a region's props from its `select`. */
export function regionsOf<Scene>(): <Props extends object>(region: Region<Scene, Props>) => Region<Scene> {
  return (region) => region;
}

/** What one socket last saw. A new screen has seen nothing, so its first frame is the full snapshot. */
export class Screen<Scene> {
  readonly #regions: readonly Region<Scene>[];
  readonly #t: Translate;
  readonly #origin: string;
  readonly #shown: (object | undefined)[] = [];

  constructor(regions: readonly Region<Scene>[], t: Translate, origin: string) {
    this.#regions = regions;
    this.#t = t;
    this.#origin = origin;
  }

  /** The regions that differ from the last frame; empty when none does. */
  frame(scene: Scene): string {
    let frame = '';
    this.#regions.forEach((region, index) => {
      const props = region.select(scene, this.#origin);
      if (index < this.#shown.length && same(props, this.#shown[index])) return;
      this.#shown[index] = props;
      frame += this.#html(region, props);
    });
    return frame;
  }

  /** Every region, joined by slot, for a whole page. */
  slots(scene: Scene): Record<string, string> {
    const slots: Record<string, string> = {};
    for (const region of this.#regions) {
      slots[region.slot] = (slots[region.slot] ?? '') + this.#html(region, region.select(scene, this.#origin));
    }
    return slots;
  }

  #html(region: Region<Scene>, props: object | undefined): string {
    if (!props) return pushed(region.id, '');
    const renderings = lastRenderings.get(this.#t) ?? new Map<object, Rendering>();
    const last = renderings.get(region);
    if (last && same(last.props, props)) return last.html;
    const html = pushed(region.id, render(region.template, region.present?.(props, this.#t) ?? props, this.#t));
    lastRenderings.set(this.#t, renderings.set(region, { props, html }));
    return html;
  }
}

export function pushed(id: string, html: string): string {
  return `<div id="${id}" hx-swap-oob="outerMorph">${html}</div>`;
}

/** State is immutable, so most of what has not changed is the very same object, and the walk stops there. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  const keys = Object.keys(a) as (keyof typeof a)[];
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}
