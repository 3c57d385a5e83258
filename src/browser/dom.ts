export function all<Found extends Element = HTMLElement>(selector: string): Found[] {
  return [...document.querySelectorAll<Found>(selector)];
}

export function first<Found extends Element = HTMLElement>(selector: string): Found | undefined {
  return document.querySelector<Found>(selector) ?? undefined;
}

export function closest<Found extends Element = HTMLElement>(event: Event, selector: string): Found | undefined {
  return (event.target instanceof Element && event.target.closest<Found>(selector)) || undefined;
}

export function isDisabled(element: Element): boolean {
  return element.getAttribute('aria-disabled') === 'true';
}

export function prompt(): string | undefined {
  return first<HTMLInputElement>('input[name=prompt]')?.value;
}

export function mySeat(): string | undefined {
  return first('[data-me]')?.dataset.me;
}

export function lastNotice(): string | undefined {
  return first('#notice p')?.id;
}

export function onHtmx<Detail>(name: string, listener: (detail: Detail, event: Event) => void): void {
  document.addEventListener(`htmx:${name}`, (event) => listener((event as CustomEvent<Detail>).detail, event));
}

/** Reads something just before each swap, and hands it over once the page has changed. */
export function aroundSwaps<Before>(read: () => Before, changed: (before: Before) => void): void {
  let before: Before;
  onHtmx('before:swap', () => {
    before = read();
  });
  onHtmx('after:swap', () => changed(before));
}

export const room: HTMLElement = document.getElementById('room') as HTMLElement;

/** The server's `--pace`, which scales pauses for looking. */
export const pace: number = Number(room?.dataset.pace ?? 1);
