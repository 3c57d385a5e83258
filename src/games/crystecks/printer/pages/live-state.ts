import type { Translate } from '../../../../i18n/translate.ts';
import { faceOf } from '../../web/card-face.ts';
import { type Design, fitted } from '../design.ts';

/** What a page's script is told after each change. */
export interface LiveState {
  readonly title: string;
  /** Sent back as the field `restore`, it undoes every change since. */
  readonly snapshot: string;
  /** HTML, by the id of the element that holds it. */
  readonly regions: Readonly<Record<string, string>>;
  /** For the sticker editor. */
  readonly picture?: { readonly art: string; readonly crystal: number };
}

export function designFace(design: Design, index: number, t: Translate): string {
  return faceOf({ ...fitted(design).card, set: 'draft', number: index + 1 }, t);
}
