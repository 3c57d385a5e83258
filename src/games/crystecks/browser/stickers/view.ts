import { drawBackground, drawSticker } from './drawing.ts';
import { type Easel, isFull, MEASURES, type Measure } from './edits.ts';
import type { History } from './history.ts';
import { namesIn, showPalette, swatch, thumbnail } from './palettes.ts';
import { setTabStop } from './roving.ts';

export interface View {
  /** What changes all through a drag. */
  showPicture(easel: Easel, isFramed: boolean): void;
  showControls(easel: Easel, history: History): void;
  /** Tells a screen reader about the chosen sticker. */
  describe(easel: Easel): void;
}

export function viewOf(root: HTMLElement): View {
  const part = <Part extends Element = HTMLElement>(selector: string): Part => root.querySelector(selector) as Part;
  const parts = <Part extends Element = HTMLElement>(selector: string): Part[] => [
    ...root.querySelectorAll<Part>(selector),
  ];
  const names = new Map(parts('.sticker-groups button').flatMap(namesIn));
  const drawn = new Map<Element, string>();

  /** A background is hundreds of shapes, so nothing is drawn again that has not changed. */
  const draw = (target: Element, drawing: string): void => {
    if (drawn.get(target) !== drawing) target.innerHTML = drawing;
    drawn.set(target, drawing);
  };

  const showPicture = ({ background, stickers, layer }: Easel, isFramed: boolean): void => {
    const layered = stickers.map((sticker, index) => `<g data-layer="${index}">${drawSticker(sticker)}</g>`);
    draw(part('[data-draws=background]'), drawBackground(background));
    draw(part('[data-draws=stickers]'), layered.join(''));
    const frame = part('.sticker-frame');
    frame.hidden = !layer || !isFramed;
    for (const measure of MEASURES) frame.style.setProperty(`--${measure}`, String(layer?.[measure] ?? 0));
    for (const slider of parts<HTMLInputElement>('[data-measure]')) {
      const value = String(layer?.[slider.dataset.measure as Measure] ?? '');
      Object.assign(slider, { value, disabled: !layer });
      (slider.parentElement?.querySelector('b') as Element).textContent = value.replace('-', '−');
    }
  };

  const showLayers = ({ layers, chosen, limits }: Easel): void => {
    const strip = part('.sticker-layers');
    const look = layers.map(thumbnail).join('');
    if (drawn.get(strip) !== look) {
      const buttons = layers.map((layer, index) =>
        swatch(`layer-${index}`, `${index + 1}. ${names.get(layer.id)}`, thumbnail(layer)),
      );
      const vacant = Array.from({ length: limits.stickers - layers.length }, () => document.createElement('i'));
      drawn.set(strip, look);
      if (strip.matches(':focus-within')) part('.sticker-canvas').focus();
      strip.replaceChildren(...buttons, ...vacant);
    }
    for (const [index, button] of parts('.sticker-layers button').entries()) {
      button.setAttribute('aria-pressed', String(index === chosen));
    }
  };

  const showTools = (easel: Easel, { canUndo, canRedo }: History): void => {
    const { layers, layer, chosen } = easel;
    const usable: Record<string, boolean> = {
      undo: canUndo,
      redo: canRedo,
      duplicate: layer !== undefined && !isFull(easel),
      forward: chosen < layers.length - 1,
      back: chosen > 0,
    };
    for (const button of parts<HTMLButtonElement>(':is(.sticker-tools, .sticker-slider) button')) {
      button.setAttribute('aria-disabled', String(!(usable[button.value] ?? layer)));
    }
  };

  const showNotice = (easel: Easel): void => {
    const notice = part('.sticker-notice');
    const tab = part<HTMLButtonElement>('[role=tab][aria-selected=true]').value;
    const needsSticker = !easel.layer && tab !== 'add' && tab !== 'background';
    const text = tab === 'add' && isFull(easel) ? notice.dataset.full : needsSticker ? notice.dataset.bare : '';
    if (notice.textContent !== text) notice.textContent = text as string;
  };

  const showControls = (easel: Easel, history: History): void => {
    showLayers(easel);
    showTools(easel, history);
    showNotice(easel);
    for (const grid of parts('.sticker-panel:not([hidden]) [data-palette]')) showPalette(grid, easel);
    for (const group of parts('[data-roves]')) setTabStop(group);
  };

  const describe = ({ layer, layers, chosen }: Easel): void => {
    const status = part('[data-describes]');
    const values: Record<string, unknown> = {
      ...layer,
      name: names.get(layer?.id ?? ''),
      layer: chosen + 1,
      layers: layers.length,
    };
    const described = status.dataset.describes?.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
    status.textContent = (layer ? described : part('.sticker-notice').dataset.bare) as string;
  };

  return { showPicture, showControls, describe };
}
