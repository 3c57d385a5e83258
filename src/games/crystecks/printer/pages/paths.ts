export const PRINTER = '/crystecks/printer';
export const DRAFTS = '/crystecks/drafts';

export function draftPath(id: string): string {
  return `${DRAFTS}/${id}`;
}

export function stepPath(id: string, step: number): string {
  return step === 1 ? draftPath(id) : `${draftPath(id)}?step=${step}`;
}

export function cardPath(id: string, index: number): string {
  return `${draftPath(id)}/cards/${index + 1}`;
}
