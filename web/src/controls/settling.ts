/** A control takes no press until it has settled: for a moment after it appears, is uncovered,
 * becomes available, moves or changes its meaning.
 *
 * - Controls inside `data-quick` are for tapping in a run, and wait only when they first appear.
 * - `data-means` stands for the label of a control whose words change with the reader's own choice.
 */

import { listen } from "../page/events";

export const CONTROLS = "button, a[href], label, select, dialog";
/** A shift of fewer pixels leaves a control under the same finger. */
const NUDGE = 16;

export const isQuick = (control: Element) => control.closest("[data-quick], label") !== null;

function meaningOf(control: HTMLElement, sheet: Element | null): string {
  if (sheet && !sheet.contains(control)) return "covered";
  if (isQuick(control)) return "quick";
  const label = control.dataset.means ?? control.getAttribute("aria-label") ?? control.textContent;
  return `${control.getAttribute("aria-disabled") === "true"} ${label}`;
}

/** By layout, so that neither scrolling nor an animation counts as moving. */
function placeOf(control: HTMLElement): { x: number; y: number } {
  const place = { x: 0, y: 0 };
  for (let at: Element | null = control; at instanceof HTMLElement; at = at.offsetParent) {
    place.x += at.offsetLeft;
    place.y += at.offsetTop;
  }
  return place;
}

export const settleTime = () =>
  Number(getComputedStyle(document.documentElement).getPropertyValue("--settle-ms"));

/** Watches every control of the page. `settle` is in milliseconds. */
export function watchControls(settle: number) {
  let seen = new Map<HTMLElement, { meaning: string; x: number; y: number; settledAt: number }>();
  let timer: number | undefined;

  /** The mark keeps off the pointer, since a menu opens and a cup is peeked into before any click. */
  function mark(): void {
    const now = performance.now();
    let next = Infinity;
    for (const [control, { settledAt }] of seen) {
      control.toggleAttribute("data-settling", settledAt > now);
      if (settledAt > now) next = Math.min(next, settledAt);
    }
    clearTimeout(timer);
    if (next < Infinity) timer = setTimeout(mark, next - now);
  }

  function survey(byReader: boolean): void {
    const before = seen;
    const sheet = document.querySelector("dialog[open]");
    const later = performance.now() + settle;
    seen = new Map();
    for (const control of document.querySelectorAll<HTMLElement>(CONTROLS)) {
      const [was, meaning] = [before.get(control), meaningOf(control, sheet)];
      const { x, y } = placeOf(control);
      const stayed =
        byReader || isQuick(control) || (was && Math.hypot(x - was.x, y - was.y) < NUDGE);
      const same = was?.meaning === meaning && stayed;
      seen.set(control, { meaning, x, y, settledAt: same ? was.settledAt : later });
    }
    mark();
  }

  const stopListening = listen({ scroll: () => survey(true), resize: () => survey(true) });
  const observer = new MutationObserver(() => survey(false));
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open", "aria-disabled", "aria-label", "data-means"],
  });
  survey(false);
  return {
    settledAt: (control: HTMLElement) => seen.get(control)?.settledAt ?? 0,
    uncovered: () => [...seen.keys()].filter((each) => seen.get(each)?.meaning !== "covered"),
    settleAll() {
      for (const each of seen.values()) each.settledAt = 0;
      mark();
    },
    stop() {
      observer.disconnect();
      clearTimeout(timer);
      stopListening();
    },
  };
}
