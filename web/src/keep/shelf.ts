/** The user's own levels with their recent history, in the browser's IndexedDB. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import { VERSION, packed, unpacked } from "../model/link";
import { type History, type Sheet, newKey } from "../model/state";
import { newest } from "../model/store";
import { Watched } from "../model/watched";

/** The cells of history that are kept with a level, each way. */
const HISTORY_CELLS = 2 ** 24;
/** Tells what this page wrote from what another tab did. */
const WRITER = newKey();

export interface Entry {
  readonly id: string;
  /** What the maze came from, and any name that the user has given it. */
  readonly title: string;
  readonly name: string;
  readonly size: string;
  readonly modified: number;
  readonly writer: string;
  /** The keys of its history from the oldest, and the place of the present among them. */
  readonly keys: readonly string[];
  readonly present: number;
}

/** Levels live on, so these may gain only fields that can be left out. */
interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  /** Each is written once, under the id of its entry and its own key. */
  sheets: {
    key: [string, string];
    value: { version: number; bytes: Uint8Array; areRulesLent: boolean };
  };
}

const keys = new WeakMap<Sheet, string>();

export function keyOf(sheet: Sheet): string {
  if (!keys.has(sheet)) keys.set(sheet, newKey());
  return keys.get(sheet) as string;
}

/** `entries` has the latest first. */
export class Shelf extends Watched<{ entries: readonly Entry[] }> {
  #opened: Promise<IDBPDatabase<Schema>> | undefined;
  /** By a sheet's entry: the id under which this page keeps it, and when that had last changed on being opened. */
  readonly #homes = new Map<string, { id: string; seen?: number }>();

  constructor() {
    super({ entries: [] });
  }

  idOf(entry: string): string {
    return this.#homes.get(entry)?.id ?? entry;
  }

  isNamed(entry: string | null): boolean {
    return (
      !!entry && this.value.entries.some(({ id, name }) => id === this.idOf(entry) && name !== "")
    );
  }

  async refresh(): Promise<void> {
    const entries = await (await this.#database()).getAll("entries");
    this.set({ entries: entries.sort((a, b) => b.modified - a.modified) });
  }

  async open(id: string): Promise<History | undefined> {
    const reading = (await this.#database()).transaction(["entries", "sheets"]);
    const stored = await reading.objectStore("entries").get(id);
    if (!stored) return undefined;
    const origin = { title: stored.title };
    const sheetOf = async (key: string): Promise<Sheet> => {
      const found = await reading.objectStore("sheets").get([id, key]);
      if (!found) throw new Error("a part of this level is missing");
      const { version, bytes, areRulesLent } = found;
      const sheet = { ...unpacked(version, bytes), origin, entry: id, areRulesLent };
      keys.set(sheet, key);
      return sheet;
    };
    const sheets = await Promise.all(stored.keys.map(sheetOf));
    const [puzzle, ...future] = sheets.splice(stored.present);
    this.#homes.set(id, { id, seen: stored.modified });
    return puzzle && { past: sheets, puzzle, future };
  }

  /** If another tab has changed the level meanwhile, that version stays, and this one becomes a second level. */
  async keep(entry: string, { past, puzzle, future }: History): Promise<void> {
    const ownPart = (sheets: readonly Sheet[]): Sheet[] =>
      newest(
        sheets.filter((sheet) => sheet.entry === entry),
        HISTORY_CELLS,
      );
    const before = ownPart(past);
    const all = [...before, puzzle, ...ownPart(future.toReversed()).reverse()];
    const writing = (await this.#database()).transaction(["entries", "sheets"], "readwrite");
    const [entries, sheets] = [writing.objectStore("entries"), writing.objectStore("sheets")];

    const write = async (): Promise<unknown> => {
      // Requests are answered in order, so after this one no earlier transaction can still move the level.
      await entries.count();
      let stored = await entries.get(this.idOf(entry));
      const wanted = all.map(keyOf);
      // A level that was only opened has not been modified.
      if (String(stored?.keys) === String(wanted) && stored?.present === before.length) return;
      if (stored && stored.writer !== WRITER && stored.modified !== this.#homes.get(entry)?.seen) {
        this.#homes.set(entry, { id: newKey() });
        stored = undefined;
      }
      const [id, known] = [this.idOf(entry), stored?.keys ?? []];
      const added = all
        .filter((sheet) => !known.includes(keyOf(sheet)))
        .map((sheet) => {
          const { areRulesLent } = sheet;
          return sheets.put({ version: VERSION, bytes: packed(sheet), areRulesLent }, [
            id,
            keyOf(sheet),
          ]);
        });
      const dropped = known
        .filter((key) => !wanted.includes(key))
        .map((key) => sheets.delete([id, key]));
      const listed = entries.put({
        ...{ id, title: puzzle.origin.title, name: stored?.name ?? "" },
        size: `${puzzle.level.rows}×${puzzle.level.cols}`,
        ...{ modified: Date.now(), writer: WRITER, keys: wanted, present: before.length },
      });
      return Promise.all([...added, ...dropped, listed]);
    };
    await Promise.all([write(), writing.done]);
    await this.refresh();
  }

  async rename(id: string, name: string): Promise<void> {
    // At once, since the next click may replace a level that has no name.
    this.set({
      entries: this.value.entries.map((one) => (one.id === id ? { ...one, name } : one)),
    });
    const { store } = (await this.#database()).transaction("entries", "readwrite");
    const stored = await store.get(id);
    if (stored) await store.put({ ...stored, name });
    await this.refresh();
  }

  async remove(id: string): Promise<void> {
    const writing = (await this.#database()).transaction(["entries", "sheets"], "readwrite");
    // An array sorts after every string.
    const allItsSheets = IDBKeyRange.bound([id], [id, []]);
    await Promise.all([
      writing.objectStore("entries").delete(id),
      writing.objectStore("sheets").delete(allItsSheets),
      writing.done,
    ]);
    await this.refresh();
  }

  /** It fails if the browser keeps no data for this site. */
  async #database(): Promise<IDBPDatabase<Schema>> {
    return (this.#opened ??= openDB<Schema>("mazeway", 1, {
      upgrade(database): void {
        database.createObjectStore("entries", { keyPath: "id" });
        database.createObjectStore("sheets");
      },
    }));
  }
}
