/** Positions from solved duels: the day's five, and as many more as are wanted. */

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Cup } from "../art/cup";
import { Button, IconButton } from "../controls/buttons";
import { PendingPage } from "../controls/message-page";
import { Pending } from "../controls/pending";
import { Sheet } from "../controls/sheet";
import { announce } from "../controls/toasts";
import { HOME } from "../page/pages";
import { myName, shortcutsOn } from "../page/preferences";
import { go } from "../page/route";
import { useTitle, wide } from "../page/screen";
import { sound } from "../page/sound";
import { keysText } from "../play/shortcuts";
import type { Exercise, Offer, SolvedGame } from "../protocol/generated";
import { RulesInFull } from "../rules";
import { presetLine } from "../rules/rules-text";
import { homeRules } from "../solo/start";
import { lookUp, t } from "../words";
import { PuzzleBoard } from "./board";
import { Choices, gameText, themeIn } from "./choices";
import { chosenGame, putAside } from "./chosen";
import { DayResult, Marks } from "./day-result";
import { A_DAY, fiveDay, fiveInHand, noteDaily, resultsOn, today } from "./days";
import { nextMistake, noteRetry, type OwnMistake } from "./own-mistakes";
import { dailyGame, dropDrill, gameFor, isMiss, nextDrill, noteAnswer, pathOf } from "./progress";
import { fetchAhead, useFetched } from "./use-fetched";
import "../controls/top-bar.css";
import "./practice-page.css";

/** The ladder's last rung, who plays the solution too. */
const OPPONENT = "Cóndor";

interface Task {
  /** Null once the day's five are done, and for a mistake, which needs no fetching. */
  path: string | null;
  day?: string;
  number?: number;
  again?: boolean;
  mistake?: OwnMistake;
}

function nextOfTheDay(day: string): Task {
  const number = resultsOn(day).length + 1;
  return { day, number, path: number > A_DAY ? null : `practice/daily/${day}/${number}` };
}

/** Every other one is a mistake of the reader's own, while there are any. */
function nextOf(offer: Offer, game: SolvedGame, afterMistake: boolean): Task {
  const mistake = afterMistake ? undefined : nextMistake(themeIn(game));
  if (mistake) return { path: null, mistake };
  const drill = nextDrill(offer, game, themeIn(game));
  return { path: `practice/${pathOf(drill)}`, again: isMiss(offer, drill) };
}

function putDown(): void {
  fiveInHand.value = { day: "", at: 0 };
}

/** The home page leads to today's five, or to the rest of five that are half done. */
function leave(): void {
  putAside.value = "";
  if (resultsOn(fiveDay.peek()).length % A_DAY === 0) putDown();
}

function Practice({ offer }: { offer: Offer }) {
  const own = gameFor(offer, chosenGame.value, homeRules.value);
  const day = fiveDay.value;
  const [daily, setDaily] = useState(
    () => putAside.value !== day && (day !== today.value || nextOfTheDay(day).path !== null),
  );
  const [turn, setTurn] = useState(0);
  const [answered, setAnswered] = useState<Task>();
  const [sheet, open] = useState<"practice.choose" | "rules" | null>(null);
  const after = (last?: Task) =>
    daily ? nextOfTheDay(day) : nextOf(offer, own, Boolean(last?.mistake));
  const task = useMemo(() => after(answered), [daily && day, own, themeIn(own), turn]);
  const { reply, problem, retry } = useFetched<Exercise>(task.path);
  const puzzle = task.mistake?.puzzle ?? reply?.puzzle;
  // A miss from the day's five comes back whichever game is chosen.
  const game =
    offer.games.find(({ name }) => name === reply?.drill.game) ?? (daily ? dailyGame(offer) : own);
  useEffect(() => {
    if (task.day && reply) fiveInHand.value = { day: task.day, at: Date.now() };
  }, [reply]);
  useEffect(() => leave, []);

  const switchTo = (toDaily: boolean) => {
    putAside.value = toDaily ? "" : day;
    setDaily(toDaily);
  };
  const note = (_: string, right: boolean) => {
    if (task.day && task.number) noteDaily(task.day, task.number, right);
    if (task.mistake) noteRetry(task.mistake, right);
    if (reply) noteAnswer(offer, reply.drill, right);
    sound(right ? "gain" : "lose");
    setAnswered(task);
    const { path } = after(task);
    if (path) fetchAhead(path);
  };
  const tryAgain = () => {
    if (problem !== "no_such_position") return retry();
    dropDrill();
    setTurn(turn + 1);
    retry();
  };
  const about = daily
    ? task.path && t("daily.number", { n: task.number ?? 1, of: A_DAY })
    : task.mistake
      ? t("practice.own")
      : reply &&
        [
          lookUp(`theme.${reply.drill.theme}`),
          task.again ? t("practice.again") : t("practice.level", { n: reply.drill.level }),
        ].join(" · ");
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (puzzle && about) announce(about);
  }, [puzzle]);

  const seats = [0, 1].map((seat) => seat === reply?.puzzle.situation.you);
  const cast = task.mistake?.cast ?? {
    names: seats.map((mine) => (mine ? myName.value || t("seat.you") : OPPONENT)),
    liveries: seats.map((mine) => (mine ? 1 : 2)),
    bots: ["hard", "hard"],
  };
  const rules = task.mistake?.puzzle.situation.rules ?? game.rules;
  const tab = (isDaily: boolean) => (
    <button type="button" aria-pressed={daily === isDaily} onClick={() => switchTo(isDaily)}>
      {t(isDaily ? "daily" : "practice.free")}
    </button>
  );
  const practise = () => {
    switchTo(false);
    open(null);
  };
  const start = (
    <Button kind="main" onClick={practise}>
      {t("practice.go")}
    </Button>
  );
  return (
    <main class="practice">
      <h1 class="unseen">{t("practice")}</h1>
      <header class="top-bar">
        <IconButton icon="home" label={t("home")} onClick={() => go(HOME)} />
        <div class="tabs">
          {tab(true)}
          {tab(false)}
        </div>
        <IconButton
          icon="sliders"
          label={t("practice.choose")}
          onClick={() => open("practice.choose")}
        />
        <IconButton icon="help" label={t("rules")} onClick={() => open("rules")} />
      </header>
      <p class="line practice-about">
        {[rules === own.rules ? gameText(offer, own) : presetLine(rules), about]
          .filter(Boolean)
          .join(" · ")}
        {task.day && <Marks results={resultsOn(task.day)} />}
      </p>
      {puzzle && (
        <PuzzleBoard key={`${task.path} ${turn}`} puzzle={puzzle} {...cast} onAnswer={note}>
          <Button kind="main" onClick={() => setTurn(turn + 1)}>
            {t(task.number === A_DAY ? "daily.finish" : "practice.next")}
          </Button>
        </PuzzleBoard>
      )}
      {!task.path && task.day && (
        <DayResult
          day={task.day}
          onward={() => (task.day === today.value ? switchTo(false) : putDown())}
        />
      )}
      {task.path && !reply && (
        <div class="centred grow waiting">
          {problem ? <Pending problem={problem} retry={tryAgain} /> : <Cup owner={2} />}
          {!problem && <p role="status">{t("loading")}</p>}
        </div>
      )}
      {puzzle && wide.value && shortcutsOn.value && <small>{keysText(puzzle.situation)}</small>}
      {sheet && (
        <Sheet title={t(sheet)} onClose={() => open(null)} action={sheet !== "rules" && start}>
          {sheet === "rules" ? <RulesInFull rules={rules} /> : <Choices offer={offer} game={own} />}
        </Sheet>
      )}
    </main>
  );
}

export function PracticePage() {
  useTitle(t("practice"));
  const { reply, problem, retry } = useFetched<Offer>("practice");
  if (reply) return <Practice offer={reply} />;
  return <PendingPage title={t("practice")} problem={problem} retry={retry} />;
}
