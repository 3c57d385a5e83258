// A game's own section of the rules form: presets that fill it in, and a list that can be put in order.
import { closest } from './dom.ts';

type Values = Record<string, string | string[]>;

export const SECTION = '.option-section';

function within<Found extends Element = HTMLInputElement>(section: Element, selector: string): Found[] {
  return [...section.querySelectorAll<Found>(selector)];
}

/** What its fields say, the preset aside. The ticked boxes of one name make a list. */
export function valuesOf(section: Element): Values {
  const values: Values = {};
  for (const { name, value } of within(section, 'input:not([type]), [type=radio]:checked')) values[name] = value;
  for (const { name } of within(section, '[type=checkbox]'))
    values[name] = within(section, `[name="${name}"]:checked`).map(({ value }) => value);
  return values;
}

/** Puts back the texts, preset and order that the server last rendered, but for a text that is being typed. */
export function restore(section: Element): void {
  for (const field of within(section, 'input:not([type], :focus)')) field.value = field.defaultValue;
  for (const option of within<HTMLOptionElement>(section, 'option')) option.selected = option.defaultSelected;
  arrange(within<HTMLElement>(section, '[data-row]').sort((a, b) => Number(a.dataset.row) - Number(b.dataset.row)));
}

/** Moving an element takes the focus from it, so it is given back. */
function arrange(rows: readonly Element[]): void {
  const list = rows[0]?.parentElement;
  if (!list || rows.every((row, index) => row === list.children[index])) return;
  const focused = document.activeElement as HTMLElement | null;
  list.append(...rows);
  focused?.focus();
}

function fill(section: Element, values: Values): void {
  for (const [name, value] of Object.entries(values)) {
    const fields = within(section, `[name="${name}"]:not([type=hidden])`);
    if (typeof value === 'string') {
      for (const field of fields) field.value = value;
      continue;
    }
    for (const box of fields) box.checked = value.includes(box.value);
    const ticked = value.map((id) => fields.find((box) => box.value === id));
    arrange(fields.flatMap((box) => (box.checked ? ticked.shift() : box)?.closest('li') ?? []));
  }
}

/** Once a script has filled the fields in, they say it all, and the preset only names them. */
function followPreset(section: HTMLElement, picked: HTMLSelectElement | undefined): void {
  const fills = picked?.selectedOptions[0]?.dataset.fills;
  if (fills) fill(section, JSON.parse(fills));
  const values = valuesOf(section);
  const presets = within<HTMLOptionElement>(section, 'option');
  const matching = presets.find(({ dataset }) =>
    Object.entries(JSON.parse(dataset.fills ?? '{}')).every(([name, value]) => `${values[name]}` === `${value}`),
  );
  if (matching) matching.selected = true;
  matching?.closest('select')?.removeAttribute('name');
  const isSet = matching !== presets[0] || within(section, '[type=radio]:checked').some(({ value }) => value);
  section.dataset.label = isSet ? (section.querySelector('summary')?.textContent ?? '') : '';
}

/** A row changes places with the next ticked one, so that every press changes the order of play. */
function shift(section: Element, button: HTMLElement): void {
  const rows = within<HTMLElement>(section, '[data-row]');
  const ticked = rows.filter((row) => row.querySelector(':checked'));
  const row = button.closest('li') as HTMLElement;
  const place = ticked.indexOf(row) + (button.dataset.shift === 'up' ? -1 : 1);
  const other = ticked[place];
  if (!other) return;
  arrange(rows.map((each) => (each === row ? other : each === other ? row : each)));
  const name = row.querySelector('span')?.firstChild?.textContent;
  section.querySelector('[role=status]')?.replaceChildren(`${place + 1}. ${name}`);
  row.dispatchEvent(new Event('change', { bubbles: true }));
}

export function workOptionSections(): void {
  document.addEventListener('click', (event) => {
    const [section, button] = [closest(event, SECTION), closest(event, '[data-shift]')];
    if (section && button) shift(section, button);
  });
  // Captured, so that whatever else listens for a change sees its consequences.
  document.addEventListener('change', followChange, { capture: true });
}

function followChange(event: Event): void {
  const tick = closest<HTMLInputElement>(event, '[data-clears]:checked');
  const blank = tick?.form?.querySelector<HTMLInputElement>(`[name="${tick.dataset.clears}"][value=""]`);
  if (blank) blank.checked = true;
  const section = blank?.closest<HTMLElement>(SECTION) ?? closest(event, SECTION);
  closest(event, `${SECTION} [aria-invalid]`)?.removeAttribute('aria-invalid');
  if (section) followPreset(section, closest<HTMLSelectElement>(event, 'select'));
}
