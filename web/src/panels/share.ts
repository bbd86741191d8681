/** Where a maze goes: a link, a command, and files. */

import { type Address, LONGEST_LINK } from "../keep/address";
import { FILE_NAME, commandOf, needsFile } from "../model/command";
import { TO_PLAY } from "../model/link";
import type { Store } from "../model/store";
import type { Answers } from "../work/answers";
import { type Outcome, failureOf, valueOf } from "../work/outcome";
import { button, byId, say } from "./dom";
import { about, wordsFor } from "./words";

/** Many programs cut a longer link. */
const LONGEST_SAFE_LINK = 8000;
const SAVE_FIRST = `The command reads the maze from ${FILE_NAME}: save that first, with “Text”.`;

/** Says whether it was copied. */
async function copy(store: Store, text: string, what: string): Promise<boolean> {
  try {
    if (text) await navigator.clipboard.writeText(text);
  } catch {
    store.notify(`The browser did not let the page copy ${what}: select it under “Share”.`, "bad");
    return false;
  }
  if (text) store.notify(`Copied ${what}.`, "good");
  else store.notify(`Nothing was copied: ${what} is not there yet.`, "bad");
  return text !== "";
}

function offerLink(store: Store, address: Address): void {
  const field = byId("link", HTMLInputElement);
  field.onfocus = () => field.select();
  address.watch(["link"], ({ link }) => {
    const length = link?.length ?? 0;
    field.value = link && length <= LONGEST_LINK ? new URL(`#${link}`, location.href).href : "";
    const warning =
      length > LONGEST_LINK
        ? "This maze is too large for a link: save it as text."
        : `This link has ${length.toLocaleString("en")} characters, which some programs cut short.`;
    say(byId("link-text"), length > LONGEST_SAFE_LINK ? warning : "");
  });
  function copyLink(): unknown {
    if (address.value.link && !field.value) {
      return store.notify(byId("link-text").textContent, "bad");
    }
    if (store.value.tab !== "play") return copy(store, field.value, "the link");
    return copy(store, field.value && field.value + TO_PLAY, "a link that opens in Play");
  }
  button("copy-link", copyLink);
  button("share", copyLink);
}

function offerCopies(store: Store, answers: Answers): void {
  const runner = answers.runner();
  const command = byId("command");
  let text = "";
  store.watch(["puzzle", "tab"], async ({ puzzle, tab }) => {
    text = command.textContent = "";
    say(byId("command-text"), "");
    byId("blockers-text").hidden = puzzle.level.blocked.size === 0;
    const outcome = tab === "share" ? await runner.run("text", puzzle.level) : null;
    if (!outcome || puzzle !== store.value.puzzle) return;
    text = valueOf(outcome) ?? "";
    command.textContent = text && commandOf(puzzle, text);
    say(byId("command-text"), ...about(outcome, "", () => [needsFile(text) ? SAVE_FIRST : ""]));
  });
  button("copy-command", async () => {
    const isCopied = await copy(store, command.textContent, "the command");
    if (isCopied && needsFile(text)) store.notify(`Copied. ${SAVE_FIRST}`);
  });
  button("copy-text", () => copy(store, text, "the maze"));
  button("copy-route", () => {
    const route = valueOf(answers.value.solve);
    if (route === null) return store.notify("There is no route to copy.", "bad");
    if (route?.moves === 0) return store.notify("The route has no moves to copy.");
    return copy(store, route ? (route.letters ?? route.runs) : "", "the route");
  });
}

function offerFiles(store: Store, answers: Answers): void {
  const runner = answers.runner();
  function save(outcome: Outcome<string | Uint8Array> | null, name: string, type: string): void {
    const [value, failure] = [valueOf(outcome), failureOf(outcome)];
    if (failure) store.notify(wordsFor(failure), "bad");
    if (value === undefined) return;
    const href = URL.createObjectURL(
      new Blob([typeof value === "string" ? `${value}\n` : value.slice()], { type }),
    );
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  const picture = (isSvg: boolean): Promise<Outcome<Uint8Array> | null> =>
    runner.run("picture", store.value.puzzle, isSvg, byId("with-route", HTMLInputElement).checked);
  button("save-text", async () =>
    save(await runner.run("text", store.value.puzzle.level), FILE_NAME, "text/plain"),
  );
  button("save-svg", async () => save(await picture(true), "maze.svg", "image/svg+xml"));
  button("save-png", async () => save(await picture(false), "maze.png", "image/png"));
}

export function showSharePanel(store: Store, answers: Answers, address: Address): void {
  offerLink(store, address);
  offerCopies(store, answers);
  offerFiles(store, answers);
}
