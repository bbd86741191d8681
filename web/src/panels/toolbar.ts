/** The tools, their settings, undo and zoom. */

import type { Board } from "../board/board";
import { onThemeChange, palette } from "../board/palette";
import { drawIcon } from "../board/signs";
import { type Side, shown, stepsOf } from "../model/level";
import type { Store } from "../model/store";
import { TOOLS } from "../model/tools";
import { button, byId, make, say, setIdle } from "./dom";

const ICON_PIXELS = 72;

export function showToolbar(store: Store, board: Board): void {
  const tools = Object.entries(TOOLS).map(([name, { label, help, detail }]) => {
    const input = make("input", { type: "radio", name: "tool", value: name });
    // Whoever picks a tool has stopped playing.
    input.onclick = () =>
      store.set({ tool: name, ...(store.value.tab === "play" && { tab: "route" }) });
    const icon = make("canvas", { width: ICON_PIXELS, height: ICON_PIXELS, ariaHidden: "true" });
    byId("tools").append(make("label", { title: help }, input, icon, make("span", {}, label)));
    return { name, detail, input, icon };
  });

  const cost = byId("brush-cost", HTMLInputElement);
  const side = byId("brush-side", HTMLSelectElement);
  const letter = byId("brush-letter", HTMLSelectElement);
  letter.append(...Array.from("abcdefghijklmnopqrstuvwxyz", (key) => new Option(key)));
  cost.oninput = () => cost.valueAsNumber > 0 && store.set({ cost: cost.valueAsNumber });
  // The field then shows what will be painted.
  cost.onchange = () => {
    const { level } = store.value.puzzle;
    cost.value = shown(stepsOf(level, store.value.cost) * level.costStep);
  };
  side.onchange = () => store.set({ side: side.value as Side });
  letter.onchange = () => store.set({ letter: letter.value });
  cost.value = String(store.value.cost);

  function show(): void {
    const state = store.value;
    for (const { name, detail, input, icon } of tools) {
      input.checked = name === state.tool;
      const isTile = detail === "letter" || (detail === "side" && name !== "thin");
      drawIcon(icon, isTile ? `${name}-${state[detail]}` : name, palette());
    }
    side.value = state.side;
    letter.value = state.letter;
    for (const detail of ["cost", "side", "letter"]) {
      byId(`brush-${detail}-label`).hidden = TOOLS[state.tool]?.detail !== detail;
    }
    say(byId("tool-help"), TOOLS[state.tool]?.help ?? "");
  }
  store.watch(["tool", "side", "letter"], show);
  onThemeChange(show);

  const undo = button("undo", () => store.undo());
  const redo = button("redo", () => store.redo());
  store.watch(["past", "future", "tab", "played", "unplayed"], () => {
    setIdle(undo, !store.canUndo);
    setIdle(redo, !store.canRedo);
  });

  const { camera } = board;
  const views = {
    "zoom-in": () => camera.zoom(1.5),
    "zoom-out": () => camera.zoom(1 / 1.5),
    "zoom-fit": () => camera.fit(),
  };
  for (const [id, change] of Object.entries(views)) {
    button(id, () => {
      change();
      board.redraw();
    });
  }
}
