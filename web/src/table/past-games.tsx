import { PageLink } from "../controls/buttons";
import { Pending } from "../controls/pending";
import { pastGames } from "../protocol/api";
import type { PastGame, Result } from "../protocol/generated";
import { useReply } from "../protocol/use-reply";
import { useStandings } from "../standings/use-standings";
import { dateText, t } from "../words";
import type { TableProps } from "./props";

/** A winner has no line in a game that a bot finished for them. */
export function winnerText({ places: [winner] }: Result): string {
  const key = winner?.line === null ? "review.won.standIn" : "games.won";
  return t(key, { name: winner?.name ?? "" });
}

interface Props {
  code: string;
  game: { number: number; ended: number; helped?: boolean };
  outcome: string;
}

/** Leads to a past game's review. One with real cups has none. */
export function GameLink({ code, game: { number, ended, helped }, outcome }: Props) {
  const when = dateText(ended, { dateStyle: "medium", timeStyle: "short" });
  if (number < 0) {
    return (
      <p>
        {t("cups")}: {outcome}
        <small>{when}</small>
      </p>
    );
  }
  return (
    <PageLink shape="row" to={{ page: "review", code, game: number }} icon="chart">
      {t("game.number", { n: number })}: {outcome}
      <small>
        {when}
        {helped && ` · ${t("games.helped")}`}
      </small>
    </PageLink>
  );
}

export function PastGames({ state }: TableProps) {
  const { reply: games, problem } = useReply(() => pastGames(state.code), [state.phase]);
  const { standings, problem: unranked } = useStandings(state.code, state);
  if (!games || !(standings || unranked)) return <Pending problem={problem} />;
  // The server already lists a game whose last reveal is still playing here.
  const over = games.filter(({ number }) => number < state.game || state.phase === "over");
  if (!over.length) return <p>{t("games.none")}</p>;
  const outcome = ({ number, players, winner }: PastGame) => {
    if (winner === null) return t("over.stopped");
    const result = standings?.recent.find((each) => each.number === number);
    return result ? winnerText(result) : t("games.won", { name: players[winner] ?? "" });
  };
  return (
    <div class="menu">
      {over.reverse().map((game) => (
        <GameLink key={game.number} code={state.code} game={game} outcome={outcome(game)} />
      ))}
    </div>
  );
}
