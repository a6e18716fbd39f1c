import { useEffect } from "preact/hooks";
import { Avatar } from "../art/avatar";
import { Die } from "../art/die";
import { Icon } from "../art/icon";
import { Button, PageLink } from "../controls/buttons";
import { type Check, DiceAlarm, DiceCheck, failed, useDiceCheck } from "../fair/dice-check";
import { LessonSummary } from "../lessons/lesson-step";
import { PlayOn } from "../lessons/lessons";
import { Invite } from "../lobby/invite";
import { StartButton } from "../lobby/lobby";
import type { Result, State } from "../protocol/generated";
import { playerAt } from "../protocol/reading";
import { verdictText } from "../reveal/verdict";
import { NextRules } from "../rules/changes";
import { climbed, rungWon } from "../solo/ladder";
import { NextRung } from "../solo/next-rung";
import { climbOn } from "../solo/start";
import { StandingsBoard } from "../standings";
import { useStandings } from "../standings/use-standings";
import type { TableProps } from "../table/props";
import { soloVisit } from "../table/visits";
import { t } from "../words";
import { Finishers } from "./finishers";
import { resultText } from "./result";
import "./game-over.css";

function BestNose({ state, name }: { state: State; name: string }) {
  const player = state.players.filter((each) => each.name === name).at(-1);
  return (
    <p class="piled best-nose">
      <Icon name="nose" />
      <Avatar player={player ?? { id: 0, name, bot: null }} />
      <b>{t("standings.bestNose")}</b> <span class="name">{name}</span>
    </p>
  );
}

function Winner({ state, check, result }: { state: State; check: Check; result?: Result }) {
  const { winner, last_reveal: reveal } = state;
  return (
    <section class="piled winner">
      <DiceAlarm check={check} />
      {winner !== null && !failed(check) && (
        <div class="piled podium">
          <div class="laurels" aria-hidden="true">
            {[5, 1, 3, 0, 0, 4, 1, 6].map(
              (face, place) =>
                face > 0 && (
                  <span key={place} style={{ "--place": place }}>
                    <Die face={face} wild />
                  </span>
                ),
            )}
            <Icon name="crown" look="crown" />
            <Avatar player={playerAt(state, winner)} />
          </div>
          {result?.best_nose && <BestNose state={state} name={result.best_nose.name} />}
        </div>
      )}
      <h2>{resultText(state)}</h2>
      {state.damaged && <p>{t("over.damaged")}</p>}
      {state.guided ? (
        <LessonSummary state={state} />
      ) : (
        winner !== null && reveal && <p>{verdictText(state, reveal).join(" ")}</p>
      )}
      {state.helped && winner !== null && <small>{t("over.uncounted.helped")}</small>}
      {(state.guided || winner === null) && (
        <small>{t(state.guided ? "over.uncounted.lesson" : "over.uncounted.stopped")}</small>
      )}
    </section>
  );
}

export function GameOver({ toLobby, ...props }: TableProps & { toLobby: () => void }) {
  const { table, state, open } = props;
  const graduate = state.guided && table.seated;
  const check = useDiceCheck({ code: state.code, game: state.game });
  const { standings } = useStandings(state.guided ? null : state.code, state);
  const result = standings?.recent.find(({ number }) => number === state.game);
  const rung = rungWon(state);
  const climbing = rung >= 0 && rung + 1 === climbed() && soloVisit()?.code === state.code;
  const shared = table.role === "tv";
  // Last week's result is no welcome: the room wants to see who is here.
  const stale = shared && result && !standings?.evening?.tonight;
  useEffect(() => {
    if (stale) toLobby();
  }, [stale]);
  if (shared) {
    return (
      <main class="stack over" data-board="true">
        <Winner state={state} check={check} result={result} />
        <div class="panel places">
          <Finishers {...props} result={result} />
        </div>
        {standings && <StandingsBoard standings={standings} state={state} />}
        <div class="stack way-in">
          <Invite {...props} />
          <NextRules state={state} />
          <StartButton {...props} />
        </div>
      </main>
    );
  }
  return (
    <main class="stack over">
      <Winner state={state} check={check} result={result} />
      <div class="panel stack">
        {!graduate && <Finishers {...props} result={result} />}
        <NextRules state={state} />
        {graduate ? (
          <PlayOn state={state} />
        ) : climbing ? (
          <NextRung onClick={() => climbOn(table, state.game)} />
        ) : (
          <StartButton {...props} />
        )}
        <div class="pair onward">
          <PageLink
            to={{ page: "review", code: state.code, game: state.game }}
            shape="tile"
            icon="chart"
          >
            {t("over.review")}
          </PageLink>
          {graduate && (
            <Button shape="tile" icon="book" onClick={() => open("lessons")}>
              {t("lessons")}
            </Button>
          )}
          {!state.guided && (
            <Button shape="tile" icon="trophy" onClick={() => open("standings")}>
              {t("standings")}
            </Button>
          )}
          <Button shape="tile" icon="people" onClick={toLobby}>
            {t("over.lobby")}
          </Button>
        </div>
        {!state.guided && table.seated && <DiceCheck check={check} />}
      </div>
    </main>
  );
}
