import { all, first } from '../../../../browser/dom.ts';
import type { Action, Bindings } from './bindings.ts';

interface LayoutKeyboard {
  getLayoutMap?(): Promise<ReadonlyMap<string, string>>;
}

/** As on an American keyboard, for a browser that does not tell. */
const SIGNS: Readonly<Record<string, string>> = {
  ...{ ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' },
  ...{ Semicolon: ';', Quote: "'", Comma: ',', Period: '.', Slash: '/', Backslash: '\\', IntlBackslash: '<' },
  ...{ BracketLeft: '[', BracketRight: ']', Minus: '-', Equal: '=', Backquote: '`' },
};

let layout: ReadonlyMap<string, string> | undefined;

/** Only Chromium tells, and only to a secure page. */
export async function readLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: LayoutKeyboard };
  layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
}

/** What is printed on the key. */
export function labelOf(code: string): string {
  const names: Readonly<Record<string, string>> = JSON.parse(first('[data-key-names]')?.dataset.keyNames ?? '{}');
  if (names[code]) return names[code];
  const printed = layout?.get(code)?.trim();
  // The capital of ß is two letters.
  if (printed) return printed.toUpperCase().length === 1 ? printed.toUpperCase() : printed;
  return SIGNS[code] ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
}

/** Fills in every key that the page shows. */
export function showLabels(bindings: Bindings): void {
  for (const key of all('kbd[data-action], kbd[data-code]')) {
    const { code, set, action } = key.dataset;
    key.textContent = labelOf(code ?? bindings[Number(set)]?.[action as Action] ?? '');
  }
}
