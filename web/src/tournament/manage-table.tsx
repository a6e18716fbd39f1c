/** The organiser's ways out for one table. */

import { useState } from "preact/hooks";
import { Button } from "../controls/buttons";
import { Knockout, ResultForm } from "../controls/knockout";
import type { Order, TableShown } from "../protocol/generated";
import { listText, t } from "../words";
import { nameAt } from "./reading";
import type { TournamentProps } from "./tournament";

type Props = TournamentProps & { round: number; table: TableShown; close: () => void };

/** With real cups, whoever goes out is tapped, at the table or by the organiser. */
export function WhoIsOut({
  tournament,
  round,
  table,
}: Pick<Props, "tournament" | "round" | "table">) {
  const tap = (player: number, out: boolean) =>
    tournament.give({ type: "out", round, table: table.number, player, out });
  return <Knockout players={table.ids} out={table.out} nameOf={nameAt(table)} onTap={tap} />;
}

export function ManageTable({ tournament, shown, round, table, close }: Props) {
  const [byHand, setByHand] = useState(Boolean(table.places));
  const at = { round, table: table.number };
  const give = async (order: Order) => (await tournament.give(order)) && close();
  if (byHand || (table.places && table.code)) {
    const played = table.ids.filter((_, seat) => table.places?.[seat] !== 0);
    return (
      <>
        <ResultForm
          players={played.length > 1 ? played : table.ids}
          nameOf={nameAt(table)}
          onSave={(order) => give({ type: "result", ...at, order })}
        />
        {table.places && round === shown.round && (
          <Button kind="quiet" onClick={() => give({ type: "result", ...at, order: [] })}>
            {t("tour.replay")}
          </Button>
        )}
      </>
    );
  }
  if (!table.code) {
    const phones = shown.players.every(({ id, phone }) => phone || !table.ids.includes(id));
    return (
      <>
        <WhoIsOut tournament={tournament} round={round} table={table} />
        {phones && !table.out.length && (
          <Button icon="phone" onClick={() => give({ type: "real_cups", ...at, real: false })}>
            {t("tour.toPhones")}
          </Button>
        )}
        {table.places && (
          <Button kind="main" onClick={close}>
            {t("done")}
          </Button>
        )}
      </>
    );
  }
  const missing = table.players.filter((_, seat) => !table.present[seat]);
  return (
    <>
      {table.started ? (
        <Button kind="danger" shape="row" onClick={() => give({ type: "end", ...at })}>
          {t("tour.end")}
        </Button>
      ) : (
        <>
          <Button
            shape="row"
            icon="right"
            off={table.ids.length - missing.length < 2}
            onClick={() => give({ type: "start", ...at })}
          >
            {t("tour.start")}
            <small>{t("tour.waiting", { names: listText(missing) })}</small>
          </Button>
          <Button
            shape="row"
            icon="swap"
            onClick={() => give({ type: "real_cups", ...at, real: true })}
          >
            {t("tour.toCups")}
          </Button>
        </>
      )}
      <Button shape="row" icon="pencil" onClick={() => setByHand(true)}>
        {t("tour.byHand")}
      </Button>
    </>
  );
}
