import { useState } from "preact/hooks";
import { Button, PageLink } from "../controls/buttons";
import { NameForm } from "../controls/name-form";
import { Signpost } from "../controls/signpost";
import { myName } from "../page/preferences";
import { go } from "../page/route";
import { Refusal } from "../protocol/api";
import type { TableSummary } from "../protocol/generated";
import { rulesLine } from "../rules/rules-text";
import { errorText, listText, t } from "../words";
import type { Table } from "./table";

const NAMES_SHOWN = 6;

export function CodeForm() {
  const [typed, setTyped] = useState("");
  // A whole link may be pasted in place of its code.
  const code = (typed.match(/\/t\/(\w+)/)?.[1] ?? typed).replace(/[^a-z0-9]/gi, "").toUpperCase();
  const submit = (event: Event) => {
    event.preventDefault();
    if (code) go(`t/${code}`);
    else (event.currentTarget as HTMLFormElement).querySelector("input")?.focus();
  };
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
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button>{t("door.join")}</Button>
    </form>
  );
}

/** Where a guest arrives from the QR code. */
export function Door({ table, summary }: { table: Table; summary: TableSummary }) {
  const { code, names } = summary;
  const [refused, setRefused] = useState<string | null>(null);
  const closed = refused ?? (summary.locked ? "table_locked" : summary.full ? "table_full" : null);
  const join = async (name: string) => {
    myName.value = name;
    await table.join(name).catch((error) => {
      if (!(error instanceof Refusal && error.code.startsWith("table_"))) throw error;
      setRefused(error.code);
    });
  };
  const more = names.length - NAMES_SHOWN;
  const here = more > 1 ? [...names.slice(0, NAMES_SHOWN), t("door.others", { n: more })] : names;
  const reclaim = (name: string) => (
    <PageLink to={`t/${code}?watch=${encodeURIComponent(name)}`} icon="again">
      {t("door.itsMe", { name })}
    </PageLink>
  );
  return (
    <Signpost title={t("table.named", { code })}>
      {table.trouble.value && <p class="problem">{errorText(table.trouble.value)}</p>}
      <p>
        {names.length ? t("door.here", { names: listText(here) }) : t("door.first")}
        <small>{rulesLine(summary.rules)}</small>
      </p>
      {closed ? (
        <>
          <p class="problem">{errorText(closed)}</p>
          <Button onClick={() => location.reload()}>{t("retry")}</Button>
        </>
      ) : (
        <>
          {summary.phase === "playing" && <p class="note">{t("door.running")}</p>}
          <NameForm action={t("door.sit")} initial={myName.value} onName={join} ifTaken={reclaim} />
        </>
      )}
      <PageLink to={`t/${code}?watch`} kind="quiet" icon="eye">
        {t("door.watch")}
      </PageLink>
    </Signpost>
  );
}
