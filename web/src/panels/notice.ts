/** One message beside the board. Good news goes away by itself. */

import type { Store } from "../model/store";
import { button, byId, say, showOffers } from "./dom";

const SHOWN_FOR = 3000;

export function showNotices(store: Store): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  button("notice-close", () => store.notify(""));
  store.watch(["notice"], ({ notice }) => {
    clearTimeout(timer);
    byId("notice").classList.toggle("shown", notice !== null);
    say(byId("notice-text"), notice?.text ?? "", notice?.tone);
    showOffers(byId("notice-offers"), notice?.offers);
    if (notice?.tone === "good") timer = setTimeout(() => store.notify(""), SHOWN_FOR);
  });
}
