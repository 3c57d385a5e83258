/** A refusal is a code that the web layer words for the player. Only bugs throw. */
export type Result<Value, Refusal extends string = string> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Refusal };

export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<Refusal extends string>(refusal: Refusal): Result<never, Refusal> {
  return { ok: false, refusal };
}
