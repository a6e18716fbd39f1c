/** What lies one step behind the home page. A sheet's name is the key of its title. */

import { useEffect } from "preact/hooks";
import { Button, PageLink } from "../controls/buttons";
import { bound, LanguageSelect } from "../controls/fields";
import { NameForm } from "../controls/name-form";
import { Sheet } from "../controls/sheet";
import { Lessons } from "../lessons/lessons";
import { tablePage } from "../page/pages";
import { myName } from "../page/preferences";
import { go } from "../page/route";
import { ON_SITE, site } from "../page/site";
import { A_DAY, resultsOn, streak, today } from "../practice/days";
import { RulesInFull } from "../rules";
import { GameChoice } from "../rules/games";
import { NextRung } from "../solo/next-rung";
import { SoloSetup } from "../solo/setup";
import {
  busy,
  homeRules,
  openSharedScreen,
  playRung,
  playSolo,
  sitDown,
  unfinished,
} from "../solo/start";
import { useStandings } from "../standings/use-standings";
import { CodeForm } from "../table/code-form";
import { tableTitle } from "../table/table-name";
import { codeIn } from "../table/typed-code";
import { soloVisit } from "../table/visits";
import { NewTournament } from "../tournament";
import { language, t } from "../words";
import type { KnownTable } from "./known-tables";
import { MyTables } from "./my-tables";

/** One line on how the games against bots have gone, which leads to all of it. */
function SoloRecord() {
  const { code, name, cast } = soloVisit() ?? {};
  const { standings } = useStandings(code ?? null);
  const mine = standings?.players.find(
    (line) => !line.bot && line.name.toLowerCase() === name?.toLowerCase(),
  );
  // Its place is kept once a game has ended, so that nothing moves when the figures come.
  if (!code || !(mine || cast)) return null;
  const facts = mine && [
    t("solo.rating", { rating: mine.rating.toLocaleString(language.value) }),
    mine.streak > 1 ? t("solo.streak", { n: mine.streak }) : t("solo.games", { n: mine.games }),
  ];
  return (
    <PageLink to={{ page: "standings", code }} shape="row" icon="trophy">
      {facts ? facts.join(" · ") : t("solo.record")}
    </PageLink>
  );
}

export type HomeSheetName =
  "home.friends" | "solo.setup" | "home.more" | "home.tables" | "learn" | "rules" | "tv" | "tour";

interface Props {
  name: HomeSheetName;
  open: (name: HomeSheetName | null) => void;
  /** What is in the home page's code box. */
  typed: string;
  tables: KnownTable[];
}

function HostForm() {
  const host = (name: string) => {
    myName.value = name;
    return sitDown({ name, rules: homeRules.value });
  };
  return (
    <NameForm action={t("home.host.open")} initial={myName.value} onName={host}>
      <GameChoice {...bound(homeRules)} />
    </NameForm>
  );
}

function SharedScreenForm() {
  return (
    <>
      <p>{t("tv.help")}</p>
      <CodeForm as="tv" />
      <GameChoice {...bound(homeRules)} />
      <Button kind="main" off={busy.value} onClick={openSharedScreen}>
        {t("tv.new")}
      </Button>
    </>
  );
}

function practiceNote(): string {
  const left = A_DAY - resultsOn(today.value).length;
  if (streak() > 1 && !left) return t("practice.streak", { n: streak() });
  return left ? t("practice.left", { n: left }) : t("practice.done");
}

function More({ open, typed }: Props) {
  const code = codeIn(typed);
  return (
    <>
      <div class="menu">
        <Button shape="row" icon="book" onClick={() => open("learn")}>
          {t("learn")}
        </Button>
        <PageLink shape="row" icon="bulb" to={{ page: "practice" }}>
          {t("practice")}
          <small>{practiceNote()}</small>
        </PageLink>
      </div>
      <NextRung onClick={playRung} />
      <SoloRecord />
      <div class="menu">
        <Button shape="row" icon="help" onClick={() => open("rules")}>
          {t("rules")}
        </Button>
        {!ON_SITE && (
          <Button
            shape="row"
            icon="tv"
            onClick={() => (code ? go(tablePage(code, "tv")) : open("tv"))}
          >
            {t("tv")}
            {code && <small>{tableTitle(code)}</small>}
          </Button>
        )}
        <PageLink shape="row" icon="trophy" to={{ page: "progress" }}>
          {t("progress")}
        </PageLink>
        <PageLink shape="row" icon="chart" to={{ page: "record" }}>
          {t("home.record")}
        </PageLink>
      </div>
      {site.Backup && <site.Backup />}
      <LanguageSelect />
    </>
  );
}

export function HomeSheet(props: Props) {
  const { name, open, tables } = props;
  const { FriendsForm = HostForm } = site;
  const play = (
    <Button kind="main" off={busy.value} onClick={playSolo}>
      {t("solo")}
    </Button>
  );
  return (
    <Sheet
      key={name}
      title={t(name)}
      onClose={() => open(null)}
      action={name === "solo.setup" && play}
    >
      {name === "home.friends" && <FriendsForm />}
      {name === "home.friends" && !ON_SITE && (
        <Button shape="row" icon="trophy" onClick={() => open("tour")}>
          {t("tour.organise")}
          <small>{t("tour.organise.note")}</small>
        </Button>
      )}
      {name === "tour" && <NewTournament />}
      {name === "solo.setup" && <SoloSetup />}
      {name === "home.more" && <More {...props} />}
      {name === "home.tables" && <MyTables tables={tables} />}
      {name === "learn" && <Lessons />}
      {name === "rules" && <RulesInFull rules={homeRules.value} />}
      {name === "tv" && <SharedScreenForm />}
    </Sheet>
  );
}

/** Asks what to do with a game against bots that stands in the way of a new one. */
export function Unfinished() {
  const dismiss = () => {
    unfinished.value = null;
  };
  useEffect(() => dismiss, []);
  const game = unfinished.value;
  return (
    game && (
      <Sheet title={t("solo.unfinished")} onClose={dismiss}>
        <PageLink to={tablePage(game.code)} kind="main">
          {t("solo.continue")}
          <small>{t("round", { n: game.round })}</small>
        </PageLink>
        <Button onClick={game.startAnew}>
          {t("solo.anew")}
          <small>{t("solo.anew.note")}</small>
        </Button>
      </Sheet>
    )
  );
}
