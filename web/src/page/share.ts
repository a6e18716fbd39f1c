/** What leaves the page: a copied text, a link, a file. */

import { toast, tried } from "../controls/toasts";
import { getText } from "../protocol/api";
import { t } from "../words";

/** The old way to copy, which needs no secure context. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  // Outside an open dialog the field would be inert.
  (focused?.closest("dialog") ?? document.querySelector("dialog[open]") ?? document.body).append(
    field,
  );
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

/** False if the browser would not. */
export async function copy(text: string): Promise<boolean> {
  if (!navigator.clipboard) return copyBySelection(text);
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => copyBySelection(text),
  );
}

export async function shareLink(url: string): Promise<void> {
  if (navigator.share) return navigator.share({ url }).catch(() => {});
  toast((await copy(url)) ? t("invite.copied") : url);
}

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only once its own question has been answered.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves one of the API's CSV files, in the form that this device's spreadsheet expects. */
export function saveSpreadsheet(path: string, query: Record<string, string> = {}) {
  const decimal = (0.5).toLocaleString(navigator.language).includes(",") ? "comma" : "point";
  const name = ["dudo", ...path.split("/").slice(1), ...Object.values(query)].join("-");
  const asked = getText(`${path}.csv?${new URLSearchParams({ ...query, decimal })}`);
  // A browser drops the byte order mark as it reads a reply, and Excel needs it for accents.
  tried(asked.then((text) => saveFile(`${name}.csv`, text.replace(/^\ufeff?/, "\ufeff"))));
}
