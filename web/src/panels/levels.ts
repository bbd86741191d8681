/** The list of the user's own levels. */

import type { Entry, Shelf } from "../keep/shelf";
import type { Store } from "../model/store";
import { byId, make, say } from "./dom";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function showLevelsPanel(store: Store, shelf: Shelf): void {
  const reporting = (work: Promise<unknown>): Promise<unknown> =>
    work.catch((error: Error) =>
      store.notify(`Your levels cannot be reached: ${error.message}`, "bad"),
    );

  async function open(id: string): Promise<void> {
    const history = await shelf.open(id);
    if (history) {
      store.resume(history, ({ entry }) => !!entry && [entry, shelf.idOf(entry)].includes(id));
    } else await shelf.refresh();
  }

  function rowOf({ id, title, name, size, modified }: Entry, isOnBoard: boolean): HTMLElement {
    const shownName = name || title;
    const field = make("input", {
      type: "text",
      value: name,
      placeholder: title,
      ariaLabel: `Name of ${shownName}`,
    });
    field.oninput = () => reporting(shelf.rename(id, field.value.trim()));
    const action = (label: string, onclick: () => unknown): HTMLElement =>
      make("button", { type: "button", ariaLabel: `${label} ${shownName}`, onclick }, label);
    return make(
      "li",
      { ariaCurrent: String(isOnBoard) },
      make(
        "div",
        { className: "row" },
        field,
        action("Open", () => reporting(open(id))),
        action(
          "Delete",
          () =>
            confirm(`Delete “${field.value.trim() || title}” for good?`) &&
            reporting(shelf.remove(id)),
        ),
      ),
      make("small", {}, `${size} · ${DATE.format(modified)}${isOnBoard ? " · on the board" : ""}`),
    );
  }

  let drawn: string | undefined;
  function show(): void {
    const { tab, puzzle } = store.value;
    const { entries } = shelf.value;
    const onBoard = puzzle.entry && shelf.idOf(puzzle.entry);
    // A new name is in its field already, and new rows would swallow the click that left the field.
    const due = String([onBoard, ...entries.flatMap(({ id, modified }) => [id, modified])]);
    if (tab !== "levels" || due === drawn) return;
    drawn = due;
    byId("levels").replaceChildren(...entries.map((entry) => rowOf(entry, entry.id === onBoard)));
    say(byId("levels-text"), entries.length > 0 ? "" : "There are none yet.");
  }
  shelf.watch(["entries"], show);
  store.watch(["tab", "puzzle"], show);
  // Another tab may have added some.
  store.watch(["tab"], ({ tab }) => tab === "levels" && reporting(shelf.refresh()));
}
