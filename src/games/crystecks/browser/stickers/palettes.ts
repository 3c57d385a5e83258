import { drawBackground, drawSticker, inSquare } from './drawing.ts';
import { add, alter, type Easel, type Edit, isFull, type Layer, setBackground } from './edits.ts';
import { setTabStop } from './roving.ts';

/** One of the grids that a sticker, a background, a tint or a filter is picked from. */
interface Palette {
  /** The element that lists its ids and names. */
  readonly list: HTMLElement;
  /** It is drawn again when this changes. */
  readonly look?: string;
  readonly picked?: string;
  readonly isShut: boolean;
  preview(id: string): string;
  edit(id: string): Edit;
}

const SAMPLE = { id: 'floating-crystal', tint: 'pearl', filter: 'none', flip: 0 } as const;

export function namesIn({ dataset }: HTMLElement): [id: string, name: string][] {
  const names = String(dataset.names).split(', ');
  return String(dataset.ids)
    .split(' ')
    .map((id, index) => [id, names[index] as string]);
}

export function thumbnail({ id, tint, filter, flip }: Pick<Layer, keyof typeof SAMPLE>): string {
  return inSquare(drawSticker([id, 50, 50, 80, 0, tint, filter, flip]));
}

/** Its name is a tooltip, and a caption that the styles show where there is room. */
export function swatch(value: string, name: string, preview: string): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    value,
    title: name,
    innerHTML: preview,
  });
  button.append(Object.assign(document.createElement('span'), { textContent: name }));
  return button;
}

export function paletteOf(grid: HTMLElement, easel: Easel): Palette {
  const { layer } = easel;
  switch (grid.dataset.palette) {
    case 'background':
      return {
        list: grid,
        picked: easel.background,
        isShut: false,
        preview: (id) => inSquare(drawBackground(id)),
        edit: (id) => (id === easel.background ? () => easel : setBackground(id)),
      };
    case 'tint':
      return {
        list: grid,
        picked: layer?.tint,
        isShut: !layer,
        preview: (tint) =>
          inSquare(`<circle cx="50" cy="50" r="38" fill="url(#t-${tint})" stroke="#fff6" stroke-width="3"/>`),
        edit: (tint) => alter(() => ({ tint })),
      };
    case 'filter':
      return {
        list: grid,
        look: `${layer?.id} ${layer?.tint} ${layer?.flip}`,
        picked: layer?.filter,
        isShut: !layer,
        preview: (filter) => thumbnail({ ...(layer ?? SAMPLE), filter }),
        edit: (filter) => alter(() => ({ filter })),
      };
    default: {
      const group = grid.parentElement?.querySelector('.sticker-groups [aria-pressed=true]') as HTMLButtonElement;
      const tint = group.dataset.tint as string;
      return {
        list: group,
        look: group.value,
        isShut: isFull(easel),
        preview: (id) => thumbnail({ ...SAMPLE, id, tint }),
        edit: (id) => add(id, tint),
      };
    }
  }
}

export function showPalette(grid: HTMLElement, easel: Easel): void {
  const { list, look = '', picked, isShut, preview } = paletteOf(grid, easel);
  if (grid.dataset.look !== look) {
    const focused = grid.querySelector<HTMLButtonElement>(':focus')?.value;
    grid.dataset.look = look;
    grid.replaceChildren(...namesIn(list).map(([id, name]) => swatch(id, name, preview(id))));
    grid.querySelector<HTMLElement>(`[value="${focused}"]`)?.focus();
    grid.scrollTop = 0;
  }
  for (const button of grid.querySelectorAll('button')) {
    if (list === grid) button.setAttribute('aria-pressed', String(button.value === picked));
    button.setAttribute('aria-disabled', String(isShut));
  }
  setTabStop(grid);
}
