/** Keeps a press off a control that it cannot have been meant for, anywhere on the page.
 *
 * A press does not count if its control has not settled. Nor does the second half of a double press,
 * even if the first was refused. A press is judged by the moment at which it began.
 */

import { listen } from "../page/events";
import { keyOf } from "../page/keys";
import { CONTROLS, isQuick, watchControls } from "./settling";

const AVAILABLE = ":not(dialog):not([aria-disabled=true])";
const LETTER = /^[a-z]$/;

interface Tap {
  control: HTMLElement;
  event: MouseEvent;
  at: number;
}

const isPointed = (event: MouseEvent) => event.type !== "click" || event.detail > 0;

export const lies = (box: DOMRect, { clientX: x, clientY: y }: MouseEvent) =>
  box.left <= x && x < box.right && box.top <= y && y < box.bottom;

/** Whether a key does something, as opposed to typing, scrolling or choosing. Letters are moves. */
function acts(key: string, target: Element): boolean {
  if (key === " ") return target.matches("button, input:not([type=text])");
  return key === "enter" || (LETTER.test(key) && !target.matches("input, select"));
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** `settle` is in milliseconds. `tooSoon` hears when a press began that a control was not ready
 * for. Returns a function that ends the watch. */
export function ignoreStrayPresses(settle: number, tooSoon: (at: number) => void): () => void {
  const controls = watchControls(settle);
  let touch: Tap | undefined;
  let downAt = 0;
  let lastTap: Tap | undefined;
  let lastKey: { key: string; at: number } | undefined;

  function isSecondHalf({ control, event, at }: Tap): boolean {
    if (!lastTap || at - lastTap.at >= settle) return false;
    if (lastTap.control === control) return !isQuick(control);
    return (
      isPointed(event) &&
      isPointed(lastTap.event) &&
      lies(control.getBoundingClientRect(), lastTap.event)
    );
  }

  const isEarly = ({ control, at }: Tap) => at < controls.settledAt(control);

  function counts(tap: Tap): boolean {
    if (isSecondHalf(tap)) return false;
    lastTap = tap;
    if (!isEarly(tap)) return true;
    if (tap.control.matches(AVAILABLE)) tooSoon(tap.at);
    return false;
  }

  /** A settling control lets the pointer through, so it is found by its place. */
  function down(event: MouseEvent): void {
    downAt = performance.now();
    const hit = (event.target as Element).closest<HTMLElement>(CONTROLS);
    const isUnder = (control: HTMLElement) =>
      control.matches("[data-settling]:not(dialog)") &&
      lies(control.getBoundingClientRect(), event);
    const control = hit && !hit.matches("dialog") ? hit : controls.uncovered().find(isUnder);
    touch = control && { control, event, at: downAt };
  }

  /** An early press may end in no click at all, so it is judged here. */
  function up(): void {
    if (touch && isEarly(touch)) counts(touch);
    touch = undefined;
  }

  function click(event: MouseEvent): void {
    const target = event.target as Element;
    const control = target.closest<HTMLElement>(CONTROLS);
    // A sheet is a control only by its backdrop.
    if (!control || (control.matches("dialog") && control !== target)) return;
    const pointed = isPointed(event);
    // Enter in a field clicks its form's button, wherever that has moved to.
    if (!pointed && document.activeElement?.matches("input[type=text]")) return;
    if (!counts({ control, event, at: pointed ? downAt : performance.now() })) swallow(event);
  }

  function press(event: KeyboardEvent): void {
    const [key, { target }] = [keyOf(event), event];
    if (!(target instanceof Element) || event.ctrlKey || event.metaKey) return;
    const at = performance.now();
    if (acts(key, target)) {
      const again = event.repeat || (lastKey?.key === key && at - lastKey.at < settle);
      const inRun = !LETTER.test(key) && isQuick(target) && target.matches("button");
      if (again && !inRun) swallow(event);
      else lastKey = { key, at };
    } else if (!event.repeat) {
      // Someone who steers by keys has chosen where the next press goes.
      lastKey = lastTap = undefined;
      controls.settleAll();
    }
  }

  const stopListening = listen({ pointerdown: down, pointerup: up, click, keydown: press });
  return () => {
    controls.stop();
    stopListening();
  };
}
