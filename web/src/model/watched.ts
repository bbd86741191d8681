/** A value whose listeners hear of each change. */
export class Watched<T extends object> {
  #value: T;
  readonly #listeners: ((value: T) => void)[] = [];

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set(changes: Partial<T>): void {
    this.#value = { ...this.#value, ...changes };
    for (const listener of this.#listeners) listener(this.#value);
  }

  watchAll(listener: (value: T) => void): void {
    this.watch(Object.keys(this.#value) as (keyof T)[], listener);
  }

  /** Calls `listener` now, and whenever one of the fields has changed. */
  watch(fields: readonly (keyof T)[], listener: (value: T) => void): void {
    let seen = this.#value;
    this.#listeners.push((value) => {
      const hasChanged = fields.some((field) => value[field] !== seen[field]);
      seen = value;
      if (hasChanged) listener(value);
    });
    listener(seen);
  }
}
