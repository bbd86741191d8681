/** Why this route: its moves, the routes that tie with it, overlays, and a route to compare. */

import { shown } from "../model/level";
import type { Desk, Progress } from "../model/state";
import type { Store } from "../model/store";
import type { Answers } from "../work/answers";
import { valueOf } from "../work/outcome";
import type { Solved } from "../work/questions";
import { button, byId, make, render, say, setIdle } from "./dom";
import type { Sentence } from "./words";
import { WAYS, about, counted, onCheck, onChoice, onFairness, onRanking, onTies } from "./words";

/** The board shows only one of a step, a tie and the user's route. */
const JUST_CANONICAL: Partial<Progress> = { step: null, tie: 0, showsPasted: false };

const TRAP_SIGNS = "A cross marks a cell that always loses, and a dot one that can.";

function inFigures(count: bigint): string {
  const digits = String(count);
  if (digits.length <= 15) return count.toLocaleString("en");
  return `about ${digits[0]}.${digits.slice(1, 3)} × 10^${digits.length - 1}`;
}

function showSteps(store: Store, answers: Answers): void {
  const slider = byId("step", HTMLInputElement);
  const stepTo = (step: number): void => {
    if (slider.disabled) return;
    store.set({ ...JUST_CANONICAL, step: step < 0 ? null : Math.min(step, Number(slider.max)) });
  };
  slider.oninput = () => stepTo(slider.valueAsNumber);
  const back = button("step-back", () => stepTo((store.value.step ?? -1) - 1));
  const on = button("step-on", () => stepTo((store.value.step ?? -1) + 1));

  function heading(route: Solved | null): Sentence {
    if (!route) return ["There is no route to step through."];
    if (route.letters === null) return ["This route is too long to step through."];
    if (route.moves === 0) return ["This route has no moves."];
    if (store.value.step === null) {
      return ["Step through the moves to see what each was chosen over."];
    }
    return about(answers.value.step, "Comparing the moves…", ({ moves, end }) => [
      moves < route.moves
        ? `Move ${moves + 1} of ${route.moves}, from ${end}:`
        : `It ends at ${end}, after ${counted(moves, "move")}.`,
    ]);
  }

  function show(): void {
    const { step } = store.value;
    const [route, stepped] = [valueOf(answers.value.solve), valueOf(answers.value.step)];
    const letters = route?.letters ?? "";
    Object.assign(slider, { disabled: letters === "", max: letters.length, value: step ?? 0 });
    setIdle(back, step === null);
    setIdle(on, letters === "" || step === letters.length);
    say(byId("step-text"), ...about(answers.value.solve, "Searching…", heading));

    const taken = stepped && letters[stepped.moves];
    const rows = (route && taken ? stepped.choices : []).map((choice) => {
      const isTaken = choice.letter === taken;
      const way = make("span", {}, make("code", {}, choice.letter), ` ${WAYS[choice.letter]}`);
      const verdict = isTaken ? "taken" : onChoice(choice, route as Solved);
      return make("li", { className: isTaken ? "taken" : "" }, way, make("span", {}, verdict));
    });
    byId("choices").replaceChildren(...rows);
  }
  store.watch(["step"], show);
  answers.watch(["solve", "step"], show);
}

function showTies(store: Store, answers: Answers): void {
  const count = (): bigint => valueOf(answers.value.count) ?? 0n;
  const turnTo = (tie: number): void => {
    if (tie >= 0 && tie < count()) store.set({ ...JUST_CANONICAL, tie });
  };
  const back = button("tie-back", () => turnTo(store.value.tie - 1));
  const on = button("tie-on", () => turnTo(store.value.tie + 1));

  store.watch(["puzzle"], ({ puzzle }) => say(byId("ranking"), ...onRanking(puzzle)));
  render([store, answers], () => {
    const { tie } = store.value;
    setIdle(back, tie === 0);
    setIdle(on, tie + 1 >= count());
    say(byId("tie-place"), count() > 0 ? `${tie + 1} of ${inFigures(count())}` : "–");
    say(byId("tie-text"), ...onTies(store.value, answers.value));
    say(byId("fairness"), ...onFairness(store.value, answers.value));
  });
}

function showOverlay(store: Store, answers: Answers): void {
  const choices = [...byId("overlays").querySelectorAll("input")];
  for (const choice of choices) {
    choice.onchange = () => store.set({ overlay: choice.value as Desk["overlay"] });
  }
  render([store, answers], () => {
    const { overlay } = store.value;
    const { distances, analyze } = answers.value;
    const most = valueOf(distances)?.most;
    for (const choice of choices) choice.checked = choice.value === overlay;
    byId("heat").hidden = most === undefined;
    say(byId("heat-most"), shown(most ?? 0));
    const remarks: Record<Desk["overlay"], Sentence> = {
      none: [""],
      distances: about(distances, "", () => [""]),
      traps: [valueOf(analyze)?.traps.length ? TRAP_SIGNS : ""],
    };
    say(byId("overlay-text"), ...remarks[overlay]);
  });
}

function showPasted(store: Store, answers: Answers): void {
  const field = byId("pasted", HTMLTextAreaElement);
  const remark = byId("pasted-text");
  field.value = store.value.pasted;
  field.oninput = field.onfocus = () => {
    const showsPasted = field.value.trim() !== "";
    store.set({ ...(showsPasted && JUST_CANONICAL), showsPasted, pasted: field.value });
  };
  render([store, answers], () => {
    const verdict = about(answers.value.check, "Checking…", onCheck);
    say(remark, ...(store.value.pasted.trim() ? verdict : ([""] as Sentence)));
  });
  // On a phone the field may be the last thing on the screen.
  answers.watch(["check"], () => {
    if (document.activeElement === field) remark.scrollIntoView({ block: "nearest" });
  });
}

export function showRoutePanel(store: Store, answers: Answers): void {
  for (const show of [showSteps, showTies, showOverlay, showPasted]) show(store, answers);
}
