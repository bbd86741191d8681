/** The tabs and the theme. */

import { recalled, remember } from "../keep/storage";
import type { Tab } from "../model/state";
import type { Store } from "../model/store";
import { button, byId } from "./dom";

export function showTabs(store: Store): void {
  const tabs = [...byId("tabs").querySelectorAll("button")];
  // On a phone the board and its messages stay at the top, and nothing may be scrolled to behind them.
  const view = byId("view");
  new ResizeObserver(() => {
    document.documentElement.style.setProperty("--view-height", `${view.offsetHeight}px`);
  }).observe(view);
  tabs.forEach((tab, place) => {
    tab.onclick = (event) => {
      store.set({ tab: tab.value as Tab });
      // On a phone the panel would open below the edge of the screen.
      byId("tabs").scrollIntoView();
      // After a click, the arrow keys are for playing. Whoever came by key goes on by key.
      if (tab.value === "play" && event.detail > 0) byId("board").focus({ preventScroll: true });
    };
    tab.onkeydown = (event) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const next = way && tabs.at((place + way) % tabs.length);
      if (!next) return;
      event.preventDefault();
      next.focus();
      next.click();
    };
  });
  store.watch(["tab"], (state) => {
    document.body.dataset.tab = state.tab;
    for (const tab of tabs) {
      const isChosen = tab.value === state.tab;
      tab.ariaSelected = String(isChosen);
      tab.tabIndex = isChosen ? 0 : -1;
      byId(`panel-${tab.value}`).hidden = !isChosen;
    }
  });
}

/** That of the system, until the button is pressed. */
export function followTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { dataset } = document.documentElement;
  const follow = (): void => {
    dataset.theme = recalled("localStorage", "theme") ?? (system.matches ? "dark" : "light");
  };
  system.onchange = follow;
  follow();
  button("theme", () => {
    dataset.theme = dataset.theme === "dark" ? "light" : "dark";
    remember("localStorage", "theme", dataset.theme);
  });
}
