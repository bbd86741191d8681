/** A labelled control for each option of a table, with room under it for why it is refused. */

import type { Texts } from "../model/level";
import { type Control, type Controls, inPlainWords } from "../model/options";
import type { Failure } from "../work/outcome";
import { make, say } from "./dom";

type OnChange = (name: string, text: string) => void;

interface Field {
  readonly element: HTMLElement;
  readonly show: (text: string) => void;
}

function fieldOf(
  { kind, choices = {}, placeholder = "" }: Control,
  change: (text: string) => void,
): Field {
  if (kind === "switch") {
    const element = make("input", { type: "checkbox", role: "switch" });
    element.onchange = () => change(element.checked ? "true" : "");
    return { element, show: (text) => (element.checked = text !== "") };
  }
  if (kind === "choice") {
    const defaultFirst = Object.entries(choices).sort(
      ([a], [b]) => Number(b === "") - Number(a === ""),
    );
    const element = make(
      "select",
      {},
      ...defaultFirst.map(([value, label]) => new Option(label, value)),
    );
    element.onchange = () => change(element.value);
    return { element, show: (text) => (element.value = text) };
  }
  if (kind === "words") {
    const boxes = Object.keys(choices).map((value) => make("input", { type: "checkbox", value }));
    const labels = boxes.map((box) => make("label", {}, box, box.value));
    const element = make("div", { className: "words", role: "group" }, ...labels);
    element.onchange = () =>
      change(boxes.flatMap((box) => (box.checked ? box.value : [])).join(","));
    return {
      element,
      show: (text) => boxes.forEach((box) => (box.checked = text.split(",").includes(box.value))),
    };
  }
  const inputMode = kind === "whole" ? "numeric" : kind === "number" ? "decimal" : "text";
  const element = make("input", {
    type: "text",
    inputMode,
    placeholder,
    spellcheck: false,
    autocapitalize: "off",
  });
  element.oninput = () => change(element.value);
  return { element, show: (text) => element.value !== text && (element.value = text) };
}

export class Form {
  readonly #controls: Controls;
  readonly #rows = new Map<string, Field & { row: HTMLElement; why: HTMLElement }>();

  constructor(parent: HTMLElement, controls: Controls, onChange: OnChange) {
    this.#controls = controls;
    for (const [name, control] of Object.entries(controls)) {
      const id = `${parent.id}-${name}`;
      const field = fieldOf(control, (text) => onChange(name, text));
      const label = make("label", { htmlFor: id, id: `${id}-label` }, control.label);
      const help = make("small", { id: `${id}-help` }, control.help);
      const why = make("p", { id: `${id}-why`, className: "why" });
      field.element.id = id;
      field.element.setAttribute("aria-labelledby", label.id);
      field.element.setAttribute("aria-describedby", `${help.id} ${why.id}`);
      const row = make("div", { className: "option" }, label, field.element, help, why);
      parent.append(row);
      this.#rows.set(name, { ...field, row, why });
    }
  }

  show(texts: Texts): void {
    for (const [name, { show, row }] of this.#rows) {
      show(texts[name] ?? "");
      row.classList.toggle("given", name in texts);
    }
  }

  showOnly(names: readonly string[]): void {
    for (const [name, { row }] of this.#rows) row.hidden = !names.includes(name);
  }

  /** Brings these to the top. */
  suggest(names: readonly string[]): void {
    for (const [name, { row }] of this.#rows) {
      row.classList.toggle("suggested", names.includes(name));
    }
  }

  /** Shows the `failure` under each option that it names and that has been given. */
  explain(failure: Failure | undefined, texts: Texts): void {
    for (const [name, { element, why }] of this.#rows) {
      const isAtFault = failure !== undefined && failure.options.includes(name) && name in texts;
      element.ariaInvalid = String(isAtFault);
      say(why, isAtFault ? inPlainWords(failure.message, this.#controls) : "", "bad");
    }
  }
}
