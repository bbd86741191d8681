/** The ways in which a maze comes to the page: typed, pasted, opened or dropped. */

import { isInField } from "../input/keyboard";
import type { Address } from "../keep/address";
import { linkIn } from "../model/link";
import type { Store } from "../model/store";
import type { Source } from "../work/chores";
import { button, byId } from "./dom";

const LARGEST_FILE = 2 ** 28;

async function sourceOf(file: File): Promise<Source> {
  return { name: file.name, contents: new Uint8Array(await file.arrayBuffer()) };
}

export function areSame(a: readonly Source[], b: readonly Source[]): boolean {
  const isSame = ({ contents }: Source, index: number): boolean => {
    const other = b[index]?.contents;
    return other?.length === contents.length && contents.every((byte, at) => byte === other[at]);
  };
  return a.length === b.length && a.every(isSame);
}

/** Only typing changes the field for text. A link is opened as one, wherever it is pasted. */
export function listenForSources(
  store: Store,
  address: Address,
  read: (sources: Source[]) => unknown,
): void {
  const field = byId("maze-text", HTMLTextAreaElement);
  const picker = byId("files", HTMLInputElement);

  function takeText(text: string, name: string): unknown {
    const link = linkIn(text);
    return link ? address.open(link) : read([{ name, contents: new TextEncoder().encode(text) }]);
  }

  async function takeFiles(files: readonly File[]): Promise<unknown> {
    if (files.some(({ size }) => size > LARGEST_FILE)) {
      return store.notify("The playground opens files of up to 256 MB.", "bad");
    }
    const sources = await Promise.all(files.map(sourceOf)).catch(() => null);
    if (!sources) return store.notify("That could not be read as a file.", "bad");
    return sources.length > 0 && read(sources);
  }

  function take(event: Event, data: DataTransfer | null): void {
    const files = [...(data?.files ?? [])];
    const text = data?.getData("text/plain") ?? "";
    const isForField = isInField(event) && !(event.target === field && linkIn(text));
    if (files.length === 0 && (isForField || text.trim() === "")) return;
    event.preventDefault();
    const open = (): unknown =>
      files.length > 0 ? takeFiles(files) : takeText(text, "Pasted maze");
    const { tab, played } = store.value;
    if (tab === "play" && played !== "") store.offer("Opening that maze ends this game.", open);
    else open();
  }

  field.value = store.value.typed;
  field.oninput = () => store.set({ typed: field.value });
  button("read", () => takeText(field.value, "Typed maze"));
  button("pick", () => picker.click());
  picker.onchange = () => takeFiles([...(picker.files ?? [])]).then(() => (picker.value = ""));
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
}
