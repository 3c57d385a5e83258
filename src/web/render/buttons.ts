import type { Fields } from '../../core/game.ts';

/** A button that sends a frame, as `controls/send` shows it. */
export interface SendButton {
  readonly id: string;
  readonly label: string;
  readonly frame: Fields;
  /** Its classes, in place of `button`. */
  readonly look?: string;
  readonly icon?: string;
  readonly name?: string;
  readonly value?: string;
  /** Its full name, where the label is cut short. */
  readonly title?: string;
  readonly note?: string | undefined;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** For what cannot be undone: the warning to show first. */
  readonly sure?: string | undefined;
  /** The answer that goes ahead after that warning, in place of the label. */
  readonly yes?: string;
}
