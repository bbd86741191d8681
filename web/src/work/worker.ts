import { linkOf } from "../model/link";
import * as chores from "./chores";
import { type Outcome, failed } from "./outcome";
import * as questions from "./questions";

const jobs = { ...questions, ...chores, linkOf };

export type Jobs = typeof jobs;
export type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;
export type Reply = "ready" | Outcome<unknown>;

type Request = { [Name in keyof Jobs]: [Name, ...Parameters<Jobs[Name]>] }[keyof Jobs];

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener("message", async ({ data: [name, ...given] }: MessageEvent<Request>) => {
  try {
    reply({ value: await (jobs[name] as (...given: unknown[]) => unknown)(...given) });
  } catch (thrown) {
    reply(failed(thrown));
  }
});

// What is sent while the engine loads would be lost.
reply("ready");
