/** One worker, which does the latest job that it was given. */

import type { Failure, Outcome } from "./outcome";
import type { Jobs, Reply, Result } from "./worker";

/** An outdated job that has run so many milliseconds is stopped, and no longer waited for. */
const PATIENCE = 400;
const BROKEN: Failure = {
  message: "the engine could not be loaded: check the connection, and try again",
  options: [],
};

interface Job {
  readonly request: readonly unknown[];
  /** With null if a later job takes its place. */
  readonly settle: (outcome: Outcome<never> | null) => void;
}

export class Runner {
  #worker: Worker | null = null;
  #isReady = false;
  #running: (Job & { isSlow: boolean; isWanted: boolean }) | null = null;
  #waiting: Job | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #onSlow: (isSlow: boolean) => void;

  /** `onSlow` hears when a job has become worth a Cancel button, and when that is over. */
  constructor(onSlow: (isSlow: boolean) => void = () => undefined) {
    this.#onSlow = onSlow;
  }

  run<Name extends keyof Jobs>(
    name: Name,
    ...given: Parameters<Jobs[Name]>
  ): Promise<Outcome<Result<Name>> | null> {
    return new Promise((settle) => {
      this.#waiting?.settle(null);
      this.#waiting = { request: [name, ...given], settle };
      if (this.#running?.isSlow) this.#stop(null);
      this.#next();
    });
  }

  /** Gives up the jobs so far. One that is quick may finish, which spares starting a new worker. */
  abandon(): void {
    this.#waiting?.settle(null);
    this.#waiting = null;
    if (this.#running?.isSlow) this.#stop(null);
    else if (this.#running) this.#running.isWanted = false;
  }

  /** Ends all work with this failure. */
  cancel(failure: Failure): void {
    const outcome = { failure };
    this.#waiting?.settle(outcome);
    this.#waiting = null;
    if (this.#running || failure === BROKEN) this.#stop(outcome);
  }

  #stop(outcome: Outcome<never> | null): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#isReady = false;
    this.#finish(outcome);
  }

  #finish(outcome: Outcome<never> | null): void {
    clearTimeout(this.#timer);
    this.#running?.settle(outcome);
    this.#running = null;
    this.#onSlow(false);
  }

  #next(): void {
    if (!this.#waiting || this.#running) return;
    this.#worker ??= this.#start();
    if (!this.#isReady) return;
    const job = { ...this.#waiting, isSlow: false, isWanted: true };
    this.#running = job;
    this.#waiting = null;
    this.#worker.postMessage(job.request);
    this.#timer = setTimeout(() => {
      job.isSlow = true;
      if (this.#waiting || !job.isWanted) this.#stop(null);
      else this.#onSlow(true);
      this.#next();
    }, PATIENCE);
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => this.cancel(BROKEN);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data === "ready") this.#isReady = true;
      else this.#finish(data as Outcome<never>);
      this.#next();
    };
    return worker;
  }
}
