/** A value that is here at once, or later. A store on a local disk answers at once, and one across a network later. */
export type Eventually<Value> = Value | Promise<Value>;

/** Work that reads like an async function, but goes on without a pause whenever its answers are already there. */
export type Job<Value> = Generator<Promise<unknown>, Value, unknown>;

/** A job's `await`. */
export function* wait<Value>(value: Eventually<Value>): Job<Value> {
  return value instanceof Promise ? ((yield value) as Value) : value;
}

export function run<Value>(job: Job<Value>, step = job.next()): Eventually<Value> {
  if (step.done) return step.value;
  return step.value.then(
    (value) => run(job, job.next(value)),
    (error: unknown) => run(job, job.throw(error)),
  );
}

export function andThen<Value, Next>(
  value: Eventually<Value>,
  next: (value: Value) => Eventually<Next>,
): Eventually<Next> {
  return value instanceof Promise ? value.then(next) : next(value);
}
