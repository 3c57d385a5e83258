import { all, aroundSwaps, closest, first, prompt } from '../../../browser/dom.ts';

const countField = (): HTMLSelectElement | undefined => first<HTMLSelectElement>('#count');

/** The server lists the legal counts, and the steps only move along that list. */
export function stepCount(step: number): void {
  const field = countField();
  if (!field?.options[field.selectedIndex + step]) return;
  field.selectedIndex += step;
  showChoice();
}

export function stepFace(step: number): void {
  const faces = all<HTMLInputElement>('[name=face]');
  faces.at((faces.findIndex(({ checked }) => checked) + step) % faces.length)?.click();
}

export function runPicker(): void {
  showChoice();
  document.addEventListener('change', showChoice);
  document.addEventListener('click', (event) => {
    if (closest(event, '#fewer')) stepCount(-1);
    if (closest(event, '#more')) stepCount(1);
  });
  aroundSwaps(readChoice, (before) => {
    first<HTMLFormElement>('#play')?.reset();
    const field = countField();
    // A snapshot after a dropped link must not undo a bid that is half made.
    if (field && before.count && before.prompt === prompt()) {
      field.value = before.count;
      if (before.face) before.face.checked = true;
    }
    showChoice();
  });
}

function readChoice(): { prompt: string | undefined; count: string | undefined; face: HTMLInputElement | undefined } {
  return { prompt: prompt(), count: countField()?.value, face: first<HTMLInputElement>('[name=face]:checked') };
}

function showChoice(): void {
  const field = countField();
  const count = first('#bid b');
  if (!field || !count) return;
  count.textContent = field.value;
  first('#bid .die')?.setAttribute('class', `die face-${readChoice().face?.value}`);
  first('#fewer')?.setAttribute('aria-disabled', String(field.selectedIndex === 0));
  first('#more')?.setAttribute('aria-disabled', String(field.selectedIndex === field.length - 1));
}
