/** What comes of any work. */

export interface Failure {
  readonly message: string;
  /** The options that it names. */
  readonly options: readonly string[];
}

export type Outcome<T> = { readonly value: T } | { readonly failure: Failure };

export const CANCELLED: Failure = { message: "cancelled", options: [] };

export function failed(thrown: unknown): Outcome<never> {
  const { message = String(thrown), options = [] } = thrown as Partial<Failure>;
  return { failure: { message, options } };
}

export function valueOf<T>(outcome: Outcome<T> | null): T | undefined {
  return outcome && "value" in outcome ? outcome.value : undefined;
}

export function failureOf(outcome: Outcome<unknown> | null): Failure | undefined {
  return outcome && "failure" in outcome ? outcome.failure : undefined;
}
