/** What a tab was doing: keeping it as it changes, and taking it up again when the page opens. */

import { LinkError, TO_PLAY } from "../model/link";
import type { Desk, History, Progress, Sheet, State } from "../model/state";
import { FIRST_DESK, NO_PROGRESS } from "../model/state";
import type { Store } from "../model/store";
import { type Address, sheetOf } from "./address";
import { type Shelf, keyOf } from "./shelf";
import { recalled, remember } from "./storage";

/** Where a tab was. */
interface Place {
  /** What the address ended in. If it differs on opening, the user has gone to another one. */
  readonly hash: string;
  /** The last of the user's levels that the tab showed, and whether that was still on the board. */
  readonly ownId: string | undefined;
  readonly isOwn: boolean;
  readonly title: string;
  readonly areRulesLent: boolean;
  readonly progress: Progress;
  /** Of the sheet that the progress is about. Another tab may have edited the level since. */
  readonly key: string;
}

const NOT_KEPT = "This browser did not let the page keep your level. Save it under “Share”.";

function fieldsOf<T extends object>(sample: T): (keyof T)[] {
  return Object.keys(sample) as (keyof T)[];
}

function picked<T extends object>(sample: T, state: T): T {
  return Object.fromEntries(fieldsOf(sample).map((name) => [name, state[name]])) as T;
}

/** The tab's last level, or in a new tab with a bare address the latest of all. */
async function ownLevel(shelf: Shelf, place: Place | null): Promise<History | undefined> {
  await shelf.refresh();
  const id = place?.ownId ?? (location.hash ? undefined : shelf.value.entries[0]?.id);
  return id === undefined ? undefined : shelf.open(id);
}

/** A link opens on top of the tab's own level, so that Undo leads back to that. */
export async function restored(
  shelf: Shelf,
  opening: () => Partial<State> & { puzzle: Sheet },
): Promise<State> {
  const place = recalled<Place>("sessionStorage", "place");
  const desk = recalled<Desk>("sessionStorage", "desk") ?? recalled<Desk>("localStorage", "desk");
  // Firefox may reload the address as it was just before its last change.
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isReload =
    !!place && (place.hash === location.hash || (place.isOwn && visit?.type === "reload"));
  const tab = isReload && desk ? desk.tab : location.hash.endsWith(TO_PLAY) ? "play" : "route";
  const blank = {
    ...{ ...FIRST_DESK, ...desk, tab, ...NO_PROGRESS },
    ...{ past: [], future: [], notice: null, cursor: null, hovered: null, beforeStroke: null },
  } as const;

  const own = await ownLevel(shelf, place).catch(() => undefined);
  if (own && isReload && place.isOwn) {
    return { ...blank, ...own, ...(place.key === keyOf(own.puzzle) && place.progress) };
  }
  if (!location.hash) return { ...blank, ...(own ?? opening()) };
  const sheet = await sheetOf(location.hash.slice(1));
  if (sheet instanceof LinkError) {
    return { ...blank, ...(own ?? opening()), notice: { text: sheet.message, tone: "bad" } };
  }
  const past = own ? [...own.past, own.puzzle] : [];
  if (!isReload) return { ...blank, past, puzzle: sheet };
  const { title, areRulesLent, progress } = place;
  return { ...blank, past, puzzle: { ...sheet, origin: { title }, areRulesLent }, ...progress };
}

/** Saves every change at once, and warns on leaving for as long as one is not safe. */
export function keepSession(store: Store, shelf: Shelf, address: Address): void {
  let ownEntry = recalled<Place>("sessionStorage", "place")?.ownId;
  let pending = 0;
  let hasLostLevel = false;
  let hasLostText = false;

  function keepPlace(): void {
    const { puzzle } = store.value;
    const isOwn = puzzle.entry !== null && !hasLostLevel;
    ownEntry = puzzle.entry ?? ownEntry;
    // Until the address has caught up with an example, a reload goes back to where the tab was before.
    if (!isOwn && address.value.shown !== puzzle) return;
    remember("sessionStorage", "place", {
      ...{ hash: location.hash, ownId: ownEntry && shelf.idOf(ownEntry), isOwn },
      ...{ title: puzzle.origin.title, areRulesLent: puzzle.areRulesLent },
      progress: picked(NO_PROGRESS, store.value),
      key: keyOf(puzzle),
    } satisfies Place);
  }

  async function keepLevel(state: State): Promise<void> {
    if (state.puzzle.entry === null || state.beforeStroke) return;
    pending++;
    hasLostLevel = await shelf.keep(state.puzzle.entry, state).then(
      () => false,
      () => true,
    );
    pending--;
    if (hasLostLevel) store.notify(NOT_KEPT, "bad");
    keepPlace();
  }

  // The first state has just been read from storage.
  const first = store.value;
  store.watch(["puzzle", "beforeStroke"], (state) => state !== first && keepLevel(state));
  store.watch(["puzzle", ...fieldsOf(NO_PROGRESS)], keepPlace);
  address.watch(["shown"], keepPlace);
  remember("sessionStorage", "desk", picked(FIRST_DESK, first));
  for (const field of fieldsOf(FIRST_DESK)) {
    store.watch([field], (state) => {
      if (state === first) return;
      remember("sessionStorage", "desk", picked(FIRST_DESK, state));
      // Only this field, since the others may hold what was typed in another tab.
      const lasting = { ...recalled<Desk>("localStorage", "desk"), [field]: state[field] };
      const isKept = remember("localStorage", "desk", lasting);
      if (field === "typed") hasLostText = !isKept && state.typed !== "";
    });
  }
  addEventListener("beforeunload", (event) => {
    if (pending > 0 || hasLostLevel || hasLostText || store.value.beforeStroke) {
      event.preventDefault();
    }
  });
}
