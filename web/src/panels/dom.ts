/** Finding and making elements. Text only ever goes in as text. */

import type { Offer, Tone } from "../model/state";

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T;
export function byId(id: string): HTMLElement;
export function byId(id: string, kind: new () => HTMLElement = HTMLElement): HTMLElement {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${kind.name} called ${id}`);
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(id: string, onClick: () => unknown): HTMLButtonElement {
  const element = byId(id, HTMLButtonElement);
  element.addEventListener("click", onClick);
  return element;
}

/** Unlike `disabled`, this leaves the focus on a button that has just been pressed for the last time. */
export function setIdle(element: HTMLElement, isIdle: boolean): void {
  element.ariaDisabled = String(isIdle);
}

/** What stands in backticks is shown as code. */
export function say(element: HTMLElement, text: string, tone: Tone = "plain"): void {
  // A live region would be read out again.
  if (element.dataset.said === text && element.dataset.tone === tone) return;
  const parts = text
    .split(/`([^`\n]+)`/)
    .map((part, index) => (index % 2 ? make("code", {}, part) : part));
  element.replaceChildren(...parts);
  Object.assign(element.dataset, { said: text, tone });
}

export function showOffers(parent: HTMLElement, offers: readonly Offer[] = []): void {
  parent.replaceChildren(
    ...offers.map(({ label, take }) => make("button", { type: "button", onclick: take }, label)),
  );
}

/** Calls `show` now, and after every change to any of the `sources`. It must be quick. */
export function render(
  sources: readonly { watchAll(listener: () => void): void }[],
  show: () => void,
): void {
  for (const source of sources) source.watchAll(show);
}
