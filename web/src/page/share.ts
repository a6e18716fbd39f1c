import { toast } from "../controls/toasts";
import { t } from "../words";

/** The old way to copy, which needs no secure context. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("input"), { value: text, readOnly: true });
  field.className = "unseen";
  // Outside an open dialog the field would be inert.
  (focused?.closest("dialog") ?? document.querySelector("dialog[open]") ?? document.body).append(
    field,
  );
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

export async function shareLink(url: string): Promise<void> {
  if (navigator.share) return navigator.share({ url }).catch(() => {});
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(url).then(
        () => true,
        () => copyBySelection(url),
      )
    : copyBySelection(url);
  toast(copied ? t("invite.copied") : url);
}
