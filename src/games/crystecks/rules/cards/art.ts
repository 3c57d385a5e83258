/** A picture, as data: stickers on a background. */
export interface Art {
  readonly background?: string;
}
