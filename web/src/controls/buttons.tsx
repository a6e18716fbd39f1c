import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "../art/icon";
import type { Page } from "../page/pages";
import { addressOf, go } from "../page/route";
import "./buttons.css";

interface Look {
  kind?: "main" | "plain" | "quiet" | "danger";
  /** A row reads from the left, as in a list. A tile has its icon above its words. */
  shape?: "row" | "tile";
  icon?: IconName;
  children: ComponentChildren;
}

interface Press {
  onClick?: () => void;
  /** Unlike `disabled`, this keeps the focus where it is. */
  off?: boolean;
}

/** Without `onClick`, it submits its form. */
export function Button({ kind = "plain", shape, icon, children, onClick, off }: Look & Press) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${kind} ${shape ?? ""}`}
      aria-disabled={off}
      onClick={(event) => (off ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

type IconProps = Press & { icon: IconName; label: string };

export function IconButton({ icon, label, onClick, off }: IconProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={off}
      onClick={() => off || onClick?.()}
    >
      <Icon name={icon} />
    </button>
  );
}

type LinkProps = Look & { to: Page; replace?: boolean };

export function PageLink({ to, replace, kind = "plain", shape, icon, children }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    go(to, replace ? "replace" : "push");
  };
  return (
    <a class={`button ${kind} ${shape ?? ""}`} href={addressOf(to)} onClick={follow}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </a>
  );
}

export function FileButton({ onFile, ...look }: Look & { onFile: (file: File) => void }) {
  const chooser = useRef<HTMLInputElement>(null);
  const picked = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) onFile(input.files[0]);
    // Or the same file could not be chosen twice.
    input.value = "";
  };
  return (
    <>
      <Button {...look} onClick={() => chooser.current?.click()} />
      <input ref={chooser} type="file" hidden onChange={picked} />
    </>
  );
}

/** Says what cannot be undone, above the button that does it. */
export function Confirm({ text, yes, onYes }: { text: string; yes: string; onYes: () => void }) {
  return (
    <>
      <p>{text}</p>
      <Button kind="danger" onClick={onYes}>
        {yes}
      </Button>
    </>
  );
}
