import { all, first } from '../../../browser/dom.ts';

export const PILES = ['1', '2'] as const;

export const felt = first('.felt') as HTMLElement;

export function handCards(): HTMLButtonElement[] {
  return all<HTMLButtonElement>('button[name=card]');
}

export function handCard(card: string): HTMLButtonElement | undefined {
  return first<HTMLButtonElement>(`button[name=card][value="${card}"]`);
}

/** The piles on which the server says that this card fits. */
export function pilesFor(button: HTMLElement): string[] {
  return button.dataset.fits?.split(' ') ?? [];
}

export function pileNumbered(pile: string): HTMLElement | undefined {
  return first(`[data-centre="${pile}"]`);
}

export function topOf(pile: string): HTMLElement | undefined {
  return first(`[data-centre="${pile}"] [data-card]`);
}

export function stage(): string | undefined {
  return first('[data-stage]')?.dataset.stage;
}

export function isStuck(): boolean {
  return first('.reserve[aria-disabled=false]') !== undefined;
}
