import { useEffect, useState } from "preact/hooks";
import { PageLink } from "../controls/buttons";
import { codeOf, tableSummary } from "../protocol/api";
import type { TableSummary } from "../protocol/generated";
import { forget, visits } from "../table/visits";
import { t } from "../words";

// Each costs a request, and requests are rationed.
const ASKED = 5;

async function find(code: string): Promise<TableSummary[]> {
  try {
    return [await tableSummary(code)];
  } catch (error) {
    if (codeOf(error) === "no_such_table") forget(code);
    return [];
  }
}

export function MyTables() {
  const [tables, setTables] = useState<TableSummary[]>([]);
  useEffect(() => {
    const mine = visits().filter(({ tokens }) => tokens.length);
    Promise.all(mine.slice(0, ASKED).map(({ code }) => find(code))).then((found) =>
      // The latest table is listed even between games: its rematch may be about to start.
      setTables(found.flat().filter(({ phase }, place) => phase !== "over" || place === 0)),
    );
  }, []);
  if (!tables.length) return null;
  return (
    <section class="my-tables stack">
      <h2>{t("home.tables")}</h2>
      {tables.map(({ code, phase, names }) => (
        <PageLink key={code} to={`t/${code}`} icon="right">
          {code} · {t(`phase.${phase}`)}
          <small class="name">{names.join(", ")}</small>
        </PageLink>
      ))}
    </section>
  );
}
