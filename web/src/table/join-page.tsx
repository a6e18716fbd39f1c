import { useState } from "preact/hooks";
import { Button, PageLink } from "../controls/buttons";
import { MessagePage } from "../controls/message-page";
import { NameForm } from "../controls/name-form";
import { Pending } from "../controls/pending";
import { tablePage } from "../page/pages";
import { myName } from "../page/preferences";
import { wide } from "../page/screen";
import { reloadIfServed } from "../page/upgrade";
import { Refusal } from "../protocol/api";
import type { TableSummary } from "../protocol/generated";
import { rulesLine } from "../rules/rules-text";
import { listText, t } from "../words";
import { Asking } from "./requests";
import type { Table } from "./table";
import { tableTitle } from "./table-name";
import "./join-page.css";

const NAMES_SHOWN = 6;
const AWAY_SHOWN = 8;

/** Those who have a seat and are not connected. At a new address, that is the whole group. */
function Returners({ table, away }: { table: Table; away: string[] }) {
  const [all, showAll] = useState(away.length <= AWAY_SHOWN);
  const shown = all ? away : away.slice(0, AWAY_SHOWN - 1);
  return (
    <>
      <div class="returners">
        {shown.map((name) => (
          <Button key={name} onClick={() => table.request.askAs(name)}>
            {t("join.iAm", { name })}
          </Button>
        ))}
        {!all && (
          <Button kind="quiet" onClick={() => showAll(true)}>
            {t("join.others", { n: away.length - shown.length })}
          </Button>
        )}
      </div>
      <h2 class="newcomers">{t("join.new")}</h2>
    </>
  );
}

/** Where a guest arrives from the QR code. */
export function JoinPage({ table, summary }: { table: Table; summary: TableSummary }) {
  const { code, away } = summary;
  const names = summary.names.filter((name) => !away.includes(name));
  const title = tableTitle(code, summary.name);
  const { request, trouble } = table;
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
  const here = more > 1 ? [...names.slice(0, NAMES_SHOWN), t("join.others", { n: more })] : names;
  const reclaim = (name: string) => (
    <PageLink to={tablePage(code, "spectator", name)} icon="again">
      {t("join.itsMe", { name })}
    </PageLink>
  );
  if (request.players.value.length && request.state.value) {
    return (
      <MessagePage title={title}>
        <div role="status">
          <Asking request={request} state={request.state.value} />
        </div>
      </MessagePage>
    );
  }
  if (trouble.value === "seat_moved") {
    return (
      <MessagePage title={title}>
        <p role="alert">{table.moved}</p>
        <Button onClick={reloadIfServed}>{t("moveSeat.stay")}</Button>
      </MessagePage>
    );
  }
  return (
    <MessagePage title={title}>
      {trouble.value && <Pending problem={trouble.value} />}
      <p>
        {names.length > 0 && t("join.here", { names: listText(here) })}
        {!summary.names.length && t("join.first")}
        <small>{rulesLine(summary.rules)}</small>
      </p>
      {away.length > 0 && <Returners table={table} away={away} />}
      {closed ? (
        <Pending problem={closed} retry={reloadIfServed} />
      ) : (
        <>
          {summary.phase === "playing" && <p class="note">{t("join.running")}</p>}
          <NameForm action={t("join.sit")} initial={myName.value} onName={join} ifTaken={reclaim} />
        </>
      )}
      <PageLink to={tablePage(code, "spectator")} kind="quiet" icon="eye">
        {t("join.watch")}
      </PageLink>
      {wide.value && (
        <PageLink to={tablePage(code, "tv")} kind="quiet" icon="tv">
          {t("tv")}
        </PageLink>
      )}
    </MessagePage>
  );
}
