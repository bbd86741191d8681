/** Small values as JSON, for as long as the tab lasts or for good. A browser may refuse to keep any. */

export type Span = "sessionStorage" | "localStorage";

export function recalled<T>(span: Span, name: string): T | null {
  try {
    return JSON.parse(window[span].getItem(`mazeway-${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** Says whether it was kept. */
export function remember(span: Span, name: string, value: unknown): boolean {
  try {
    window[span].setItem(`mazeway-${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
