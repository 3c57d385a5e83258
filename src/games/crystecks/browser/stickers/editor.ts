import { closest, isDisabled } from '../../../../browser/dom.ts';
import type { Art, Plain } from './drawing.ts';
import {
  alter,
  duplicate,
  type Easel,
  type Edit,
  easelOf,
  flip,
  type Limits,
  MEASURES,
  nudge,
  remove,
  reorder,
} from './edits.ts';
import { watchGestures } from './gestures.ts';
import { History, textOf } from './history.ts';
import { editFor, travelFor } from './keys.ts';
import { paletteOf } from './palettes.ts';
import { roveWithArrows } from './roving.ts';
import { viewOf } from './view.ts';

interface Setup {
  readonly art: Art;
  readonly crystal: number;
  readonly plains: readonly Plain[];
  readonly limits: Limits;
}

export interface StickerEditor {
  /** Replaces the picture, as a step that can be undone. With the same picture it only changes the crystal. */
  show(artJson: string, crystal: number): void;
}

const NUDGES = { x: 2, y: 2, size: 4, turn: 5 };
/** By the value of their buttons. */
const EDITS: Readonly<Record<string, Edit>> = {
  flip,
  duplicate,
  remove,
  forward: reorder(1),
  back: reorder(-1),
  ...Object.fromEntries(MEASURES.map((measure) => [`${measure}-less`, nudge(measure, -NUDGES[measure])])),
  ...Object.fromEntries(MEASURES.map((measure) => [`${measure}-more`, nudge(measure, NUDGES[measure])])),
};
/** These have an undo of their own, or lie over the editor. */
const OTHERS_UNDO = 'textarea, input:not([type=range], [type=radio], [type=checkbox]), dialog';
const TOPMOST = Number.POSITIVE_INFINITY;

/** `root` is what web/sticker-editor.ts wrote. `changed` hears of each finished change, but not of `show`. */
export function openStickerEditor(root: HTMLElement, changed: (artJson: string) => void): StickerEditor {
  const setup: Setup = JSON.parse(root.dataset.setup as string);
  const history = new History({ art: setup.art, chosen: TOPMOST });
  const view = viewOf(root);
  const canvas = root.querySelector('.sticker-canvas') as HTMLElement;
  let { crystal } = setup;
  let isFramed = true;
  let isKeyDown = false;

  const easel = (): Easel => easelOf(history.current, setup.plains[crystal] as Plain, setup.limits);

  const redraw = (): void => {
    view.showPicture(easel(), isFramed);
    view.showControls(easel(), history);
  };

  const preview = (edit: Edit): void => {
    const { art, chosen } = edit(easel());
    history.current = { art, chosen };
    isFramed = true;
    view.showPicture(easel(), isFramed);
  };

  const report = (): void => {
    redraw();
    view.describe(easel());
    changed(textOf(history.current.art));
  };

  const finish = (): void => {
    letGo();
    if (history.settle()) report();
  };

  /** All that a key does before it is let go is one step. */
  const act = (edit: Edit): void => {
    if (isKeyDown) letGo();
    else finish();
    const { chosen } = easel();
    preview(edit);
    if (!isKeyDown) finish();
    redraw();
    if (easel().chosen !== chosen) view.describe(easel());
  };

  const travel = (way: 'undo' | 'redo'): void => {
    finish();
    if (history[way]()) report();
  };

  const choose = (chosen: number): void => act(({ art }) => ({ art, chosen }));

  const letGo = watchGestures(canvas, {
    easel,
    pick: (index) => {
      if (index !== undefined) choose(index);
      isFramed = index !== undefined;
      view.showPicture(easel(), isFramed);
    },
    pose: (pose) => preview(alter(() => pose)),
    finish,
  });

  const press = (button: HTMLButtonElement): void => {
    const { value } = button;
    const group = button.parentElement as HTMLElement;
    const edit = group.dataset.palette ? paletteOf(group, easel()).edit(value) : EDITS[value];
    if (group.matches('.sticker-tabs, .sticker-groups')) {
      switchTo(button);
      redraw();
    } else if (value === 'undo' || value === 'redo') travel(value);
    else if (edit) act(edit);
    else choose([...group.children].indexOf(button));
    // The keys then work on the sticker that was picked.
    if (group.matches('.sticker-layers, [data-palette=add]')) canvas.focus({ preventScroll: true });
  };

  root.addEventListener('click', (event) => {
    const button = closest<HTMLButtonElement>(event, 'button');
    if (button && !isDisabled(button)) press(button);
  });

  // A form round the editor hears nothing of its sliders.
  root.addEventListener('input', (event) => {
    event.stopPropagation();
    const { dataset, valueAsNumber } = event.target as HTMLInputElement;
    preview(alter(() => ({ [dataset.measure as string]: valueAsNumber })));
  });
  root.addEventListener('change', (event) => {
    event.stopPropagation();
    if (!isKeyDown) finish();
  });

  root.addEventListener('keydown', (event) => {
    const edit = event.target === canvas ? editFor(event) : undefined;
    // A modifier alone holds nothing open, so clicks made with Shift down are steps of their own.
    isKeyDown ||= edit !== undefined || /^(Arrow|Page|Home|End|Enter)/.test(event.key);
    if (edit || (event.key === 'Enter' && closest(event, 'input'))) event.preventDefault();
    if (edit) act(edit);
  });

  const endRun = (): void => {
    if (!isKeyDown) return;
    isKeyDown = false;
    finish();
  };
  root.addEventListener('keyup', endRun);
  root.addEventListener('focusout', endRun);

  document.addEventListener('keydown', (event) => {
    const way = travelFor(event);
    if (!way || root.offsetWidth === 0 || closest(event, OTHERS_UNDO)) return;
    event.preventDefault();
    travel(way);
  });

  // It captures, so that the host has the picture before it saves for the last time.
  for (const type of ['visibilitychange', 'pagehide']) window.addEventListener(type, finish, { capture: true });

  roveWithArrows(root);
  redraw();

  return {
    show(artJson, newCrystal) {
      const art: Art = JSON.parse(artJson);
      crystal = newCrystal;
      if (textOf(art) !== textOf(history.settled)) {
        letGo();
        history.current = { art, chosen: TOPMOST };
        history.settle();
      }
      redraw();
    },
  };
}

/** Turns one tab, or one group of stickers, on, and its fellows off. */
function switchTo(button: HTMLElement): void {
  const state = button.matches('[role=tab]') ? 'aria-selected' : 'aria-pressed';
  for (const other of button.parentElement?.children ?? []) {
    other.setAttribute(state, String(other === button));
    document.getElementById(other.getAttribute('aria-controls') ?? '')?.toggleAttribute('hidden', other !== button);
  }
}
