import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { showFor } from "../page/events";
import { route } from "../page/route";
import { codeOf, Refusal } from "../protocol/api";
import { errorText, t } from "../words";
import "./toasts.css";

const message = signal<{ text: string } | null>(null);
const spoken = signal<{ id: number; text: string }[]>([]);
let count = 0;

export const toast = (text: string) => showFor(4_000, message, { text });

/** For when what it told of is past: the page has moved on, or the reader has done something new. */
export function dropToast(): void {
  message.value = null;
}

route.subscribe(dropToast);
document.addEventListener(
  "click",
  ({ target }) => (target as Element).closest("button, a") && dropToast(),
  true,
);

/** Tells screen readers only. */
export function announce(text: string): void {
  spoken.value = [...spoken.value.slice(-5), { id: count++, text }];
}

/** An open dialog covers and silences the page, so each has one of these too. */
export function Toasts() {
  const [since] = useState(count);
  return (
    <>
      <div class="floating toasts" role="status">
        {message.value && <p class="plate">{message.value.text}</p>}
      </div>
      <div class="unseen" role="log">
        {spoken.value
          .filter(({ id }) => id >= since)
          .map(({ id, text }) => (
            <p key={id}>{text}</p>
          ))}
      </div>
    </>
  );
}

export function problemText(error: unknown): string {
  const [text, name] = [errorText(codeOf(error)), error instanceof Refusal && error.place.name];
  return name ? t("refused.name", { name, text }) : text;
}

/** Whether it was carried out. If not, the reader is told why. */
export async function tried(asked: Promise<unknown>): Promise<boolean> {
  try {
    await asked;
    return true;
  } catch (error) {
    toast(problemText(error));
    return false;
  }
}
