import { all, closest, first } from '../../../browser/dom.ts';
import { admits } from '../../../browser/page/press.ts';

/**
 * Shows a face, or the one inside this element, in the dialog of views/crystecks/glossary.eta.
 * `extras` go beside it. A press on any button among them also closes the dialog.
 */
export function enlarge(face: Element, extras?: Node): void {
  const dialog = first<HTMLDialogElement>('#enlarged') ?? addDialog();
  const copy = (face.querySelector('.face') ?? face).cloneNode(true);
  first('#enlarged-face')?.replaceChildren(copy);
  first('#enlarged-extras')?.replaceChildren(...(extras ? [extras] : []));
  for (const entry of all('#enlarged [data-explains]')) {
    entry.hidden = !first(`#enlarged :is(#enlarged-face, #enlarged-extras) [data-keyword=${entry.dataset.explains}]`);
  }
  if (dialog.open) return;
  dialog.showModal();
  dialog.scrollTo(0, 0);
}

/** The browser closes it on Esc, and gives the focus back. */
function addDialog(): HTMLDialogElement {
  document.body.append((first('#glossary') as HTMLTemplateElement).content.cloneNode(true));
  const dialog = first('#enlarged') as HTMLDialogElement;
  // Neither the end of the long press that opened it nor the second half of a double click is a press outside.
  let isPressedOutside = false;
  dialog.addEventListener('pointerdown', (press) => {
    isPressedOutside = press.target === dialog && admits(dialog, press);
  });
  dialog.addEventListener('click', (click) => {
    const isOutside = isPressedOutside && click.target === dialog && click.detail < 2;
    isPressedOutside = false;
    if (isOutside || closest(click, 'button:not([aria-disabled=true], [data-repeatable])')) dialog.close();
  });
  // The page's own shortcuts would act on what lies behind.
  dialog.addEventListener('keydown', (key) => key.stopPropagation());
  return dialog;
}
