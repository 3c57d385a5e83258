import { closest } from '../../../../browser/dom.ts';

/** A row or grid marked `data-roves` is one stop for Tab, and the arrows move within it. */
export function roveWithArrows(root: HTMLElement): void {
  root.addEventListener('keydown', (event) => {
    const button = closest(event, '[data-roves] > button');
    if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = neighbour(button, event.key);
    if (!next) return;
    event.preventDefault();
    next.focus();
    if (next.matches('[role=tab]')) next.click();
  });
  root.addEventListener('focusin', (event) => {
    const button = closest(event, '[data-roves] > button');
    if (button) setTabStop(button.parentElement as HTMLElement, button);
  });
}

/** Unless told otherwise, Tab stops where the focus is, or else at the button that is on, or else at the first. */
export function setTabStop(group: Element, stop?: Element): void {
  const buttons = buttonsIn(group);
  const find = (selector: string): Element | undefined => buttons.find((button) => button.matches(selector));
  const wanted = stop ?? find(':focus') ?? find('[aria-pressed=true], [aria-selected=true]') ?? find('[tabindex="0"]');
  for (const button of buttons) button.tabIndex = button === (wanted ?? buttons[0]) ? 0 : -1;
}

function buttonsIn(group: Element): HTMLElement[] {
  return [...group.querySelectorAll<HTMLElement>(':scope > button')];
}

function neighbour(button: HTMLElement, key: string): HTMLElement | undefined {
  const buttons = buttonsIn(button.parentElement as HTMLElement);
  const column = buttons.filter(({ offsetLeft }) => offsetLeft === button.offsetLeft);
  const step = (among: HTMLElement[], by: number): HTMLElement | undefined =>
    among.at((among.indexOf(button) + by) % among.length);
  const upright = column.length > 1 ? column : buttons;
  const targets: Record<string, HTMLElement | undefined> = {
    ArrowLeft: step(buttons, -1),
    ArrowRight: step(buttons, 1),
    ArrowUp: step(upright, -1),
    ArrowDown: step(upright, 1),
    Home: buttons[0],
    End: buttons.at(-1),
  };
  return targets[key];
}
