/** What a tournament's state says, in words. */

import type { TableShown, TournamentShown } from "../protocol/generated";
import { t } from "../words";

export const isFinal = ({ rounds }: TournamentShown, round: number) => round > rounds;

export const roundText = (shown: TournamentShown, round = shown.round) =>
  isFinal(shown, round) ? t("tour.final") : t("tour.round", { n: round, of: shown.rounds });

export const tableText = (shown: TournamentShown, table: TableShown, round = shown.round) =>
  isFinal(shown, round) ? t("tour.final.table") : t("tour.table", { n: table.number });

export function stageText(shown: TournamentShown): string {
  const { phase, night, players } = shown;
  const stage = {
    lobby: t("tour.players", { n: players.filter(({ away }) => !away).length }),
    playing: roundText(shown),
    between: t("tour.round.over", { round: roundText(shown) }),
    over: t("tour.over"),
  }[phase];
  return night > 1 ? `${t("tour.night", { n: night })} · ${stage}` : stage;
}

export const stillPlaying = ({ tables }: TournamentShown) => tables.filter(({ places }) => !places);

/** Those who take part tonight, best first. */
export const contenders = ({ players }: TournamentShown) =>
  players.filter(({ away, games, final }) => !away || games || final);

export const anyResult = ({ players }: TournamentShown) => players.some(({ games }) => games);

export const nameAt = (table: TableShown) => (id: number) =>
  table.players[table.ids.indexOf(id)] ?? "";
