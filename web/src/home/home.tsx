import { useState } from "preact/hooks";
import { StillLife } from "../art/cup";
import { Button } from "../controls/buttons";
import { useTitle } from "../page/screen";
import { shortRulesLine } from "../rules/rules-text";
import { busy, homeRules, playSolo, soloBots, soloLevel, unfinished } from "../solo/start";
import { CodeForm } from "../table/code-form";
import { lookUp, t } from "../words";
import { MyTables, useKnownTables } from "./my-tables";
import { HomeSheet, type HomeSheetName, Unfinished } from "./sheets";
import "./home.css";

const TABLES_SHOWN = 2;

export function Home() {
  const [sheet, open] = useState<HomeSheetName | null>(null);
  const [typed, setTyped] = useState("");
  const { tables, away } = useKnownTables();
  useTitle("");
  const level = lookUp(`level.${soloLevel.value}`);
  const hidden = tables.length - TABLES_SHOWN;
  return (
    <main class="page splash home" data-tables={Math.min(tables.length, TABLES_SHOWN)}>
      <header>
        <h1>¡Dudo!</h1>
        <p>{t("home.tagline")}</p>
        <StillLife />
      </header>
      <div class="ways stack">
        <div class="ways-in">
          <Button kind="main" icon="bot" shape="row" off={busy.value} onClick={playSolo}>
            {t("solo")}
            <small>{t("solo.against", { n: soloBots.value, level })}</small>
          </Button>
          <Button kind="main" icon="people" shape="row" onClick={() => open("home.friends")}>
            {t("home.friends")}
            <small>{t("home.host")}</small>
          </Button>
          <button type="button" class="spread game-in-force" onClick={() => open("solo.setup")}>
            <span class="two-lines">{shortRulesLine(homeRules.value)}</span>
            <b>{t("change")}</b>
          </button>
        </div>
        <CodeForm onTyped={setTyped} />
        <MyTables tables={tables.slice(0, TABLES_SHOWN)} away={away} brief />
        <footer>
          {hidden > 0 && (
            <Button kind="quiet" onClick={() => open("home.tables")}>
              {t("tables.more", { n: hidden })}
            </Button>
          )}
          <Button kind="quiet" icon="menu" onClick={() => open("home.more")}>
            {t(hidden > 0 ? "home.more" : "home.more.long")}
          </Button>
        </footer>
      </div>
      <Unfinished />
      {sheet && !unfinished.value && (
        <HomeSheet name={sheet} open={open} typed={typed} tables={tables} />
      )}
    </main>
  );
}
