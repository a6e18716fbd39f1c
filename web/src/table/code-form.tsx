import { useState } from "preact/hooks";
import { Button } from "../controls/buttons";
import { MessagePage } from "../controls/message-page";
import { type Role, tablePage } from "../page/pages";
import { go } from "../page/route";
import { ON_SITE } from "../page/site";
import { t } from "../words";
import { codeIn } from "./typed-code";
import "./code-form.css";

interface Props {
  as?: Role;
  onTyped?: (text: string) => void;
}

export function CodeForm({ as: role, onTyped }: Props) {
  const [typed, setTyped] = useState("");
  const code = codeIn(typed);
  const submit = (event: Event) => {
    event.preventDefault();
    if (code) go(tablePage(code, role));
    else (event.currentTarget as HTMLFormElement).querySelector("input")?.focus();
  };
  if (ON_SITE) return null;
  return (
    <form class="code-form" onSubmit={submit}>
      <input
        type="text"
        aria-label={t("code")}
        placeholder={t("code")}
        value={typed}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          onTyped?.(value);
        }}
      />
      <Button>{t(role === "tv" ? "tv.show" : "join.button")}</Button>
    </form>
  );
}

/** For an address that leads nowhere. */
export function LostPage({ title = t("lost"), help = t("lost.help") }) {
  return (
    <MessagePage title={title}>
      <p>{help}</p>
      <CodeForm />
    </MessagePage>
  );
}
