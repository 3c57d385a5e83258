import type { Texts } from '../../../i18n/texts.ts';
import { loraEn } from '../texts/en.ts';
import { loraSr } from '../texts/sr.ts';
import { padEn } from './en.ts';
import { padSr } from './sr.ts';

const SHARED_WITH_LORA = /^lora(\.(?:option|refusal)\..+)$/;

/** Shared code looks up options and their refusals by a game's id, and the pad's are Lora's. */
function borrowed(texts: Texts['english']): Texts['english'] {
  const shared = Object.entries(texts).filter(([key]) => SHARED_WITH_LORA.test(key));
  return Object.fromEntries(shared.map(([key, text]) => [key.replace(SHARED_WITH_LORA, 'lora-pad$1'), text]));
}

export const padTexts: Texts = {
  english: { ...borrowed(loraEn), ...padEn },
  serbian: { ...borrowed(loraSr), ...padSr },
};
