/** Friends round one phone. */

import { useState } from "preact/hooks";
import { Button } from "../controls/buttons";
import { bound } from "../controls/fields";
import { NAME_FIELD_LENGTH } from "../controls/name-form";
import { Problem } from "../controls/pending";
import { knownTables } from "../home/known-tables";
import { MyTables, useKnownTables } from "../home/my-tables";
import { tablePage } from "../page/pages";
import { myName } from "../page/preferences";
import { go } from "../page/route";
import { codeOf, joinTable, openTable } from "../protocol/api";
import { GameChoice } from "../rules/games";
import { busy, homeRules } from "../solo/start";
import { noteVisit, visitTo } from "../table/visits";
import { errorText, t } from "../words";

const ROWS = 3;
const GROUPS_SHOWN = 3;

/** Typing the same names again would start their standings afresh. */
function EarlierGroups() {
  useKnownTables();
  // As last seen, so that they are there before Python has started.
  const groups = knownTables().filter(({ code }) => visitTo(code).group);
  if (!groups.length) return null;
  return (
    <>
      <h3>{t("site.groups")}</h3>
      <MyTables tables={groups.slice(0, GROUPS_SHOWN)} brief />
      <h3>{t("site.newGroup")}</h3>
    </>
  );
}

/** A phone's keyboard has Enter where Tab would be. Only in an empty row does it sit everyone down. */
function toNextName(event: KeyboardEvent): void {
  const { value, nextElementSibling: next } = event.currentTarget as HTMLInputElement;
  if (event.key !== "Enter" || event.isComposing || !value) return;
  event.preventDefault();
  (next as HTMLElement | null)?.focus();
}

export function FriendsForm() {
  const [names, setNames] = useState([myName.value]);
  const [problem, setProblem] = useState("");
  // There is always an empty row for one more.
  const rows = [...names, ""];
  while (rows.length < ROWS) rows.push("");

  const seatAll = async (first: string, others: string[]) => {
    let name = first;
    try {
      const { code, token } = await openTable({ name, rules: homeRules.value });
      const tokens = [token ?? ""];
      for (name of others) tokens.push((await joinTable(code, name, token)).token);
      noteVisit(code, { tokens, group: true });
      go(tablePage(code));
    } catch (error) {
      const code = codeOf(error);
      setProblem(code.includes("name") ? `${name}: ${errorText(code)}` : errorText(code));
    }
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    const [first, ...others] = names.map((name) => name.trim()).filter(Boolean);
    if (!first || !others.length) return setProblem(t("site.names.two"));
    if (busy.value) return;
    busy.value = true;
    await seatAll(first, others);
    busy.value = false;
  };
  return (
    <form class="stack" onSubmit={submit}>
      <EarlierGroups />
      <GameChoice {...bound(homeRules)} />
      <div class="field">
        {t("site.names")}
        {rows.map((name, row) => (
          <input
            key={row}
            type="text"
            value={name}
            aria-label={t("site.name", { n: row + 1 })}
            placeholder={t("site.name", { n: row + 1 })}
            maxLength={NAME_FIELD_LENGTH}
            autocomplete="off"
            enterkeyhint={name ? "next" : "go"}
            onKeyDown={toNextName}
            onInput={({ currentTarget: { value } }) => {
              const typed = rows.map((each, place) => (place === row ? value : each));
              while (typed.length && !typed.at(-1)) typed.pop();
              setNames(typed);
              setProblem("");
            }}
          />
        ))}
      </div>
      <Problem>{problem}</Problem>
      <Button kind="main" off={busy.value}>
        {t("site.sit")}
      </Button>
      <small>{t("site.phones")}</small>
    </form>
  );
}
