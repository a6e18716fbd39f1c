import { signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { catchBack } from "../page/route";
import { t } from "../words";
import { IconButton } from "./buttons";
import { Toasts } from "./toasts";
import "./sheet.css";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  /** A button that stays in sight while the rest scrolls. */
  action?: ComponentChildren;
}

/** What must be seen and answered although the page is covered. Every sheet shows it. */
export const Urgent = createContext<ComponentChildren>(null);

export const sheetsOpen = signal(0);

export function Sheet({ title, onClose, children, action }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    catchBack();
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-first]")?.focus();
    sheetsOpen.value++;
    return () => {
      sheetsOpen.value--;
      queueMicrotask(() => document.querySelector("dialog[open]") ?? opener?.focus());
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this is the backdrop, and Escape closes too
    <dialog
      ref={dialog}
      class="plate sheet"
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <header class="spread">
        <h2>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </header>
      {useContext(Urgent)}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div class="sheet-body stack" tabIndex={0}>
        {children}
      </div>
      {action && <footer>{action}</footer>}
      <Toasts />
    </dialog>
  );
}
