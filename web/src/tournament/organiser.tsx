/** What only the organiser can do. */

import { useState } from "preact/hooks";
import { Button, Confirm } from "../controls/buttons";
import { Sheet } from "../controls/sheet";
import { ShareButtons, Ticket } from "../lobby/invite";
import { tournamentPage } from "../page/pages";
import { shareLink } from "../page/share";
import type { Plan } from "../protocol/generated";
import { listText, t } from "../words";
import { ManageTable } from "./manage-table";
import { PlanForm } from "./plan-form";
import { isFinal, roundText, stillPlaying, tableText } from "./reading";
import { Roster } from "./roster";
import type { TournamentProps } from "./tournament";

export type Opened = keyof typeof SHEETS | { round: number; table: number };
type Props = TournamentProps & { open: (opened: Opened | null) => void };

const LISTED = 6;

function NextStep({ tournament, shown, open }: Props) {
  const [busy, setBusy] = useState(false);
  const next = shown.round + 1;
  const here = shown.players.filter(({ away }) => !away).length;
  const waiting = stillPlaying(shown).map(({ number }) => String(number));
  const seat = async () => {
    setBusy(true);
    await tournament.seat(next);
    setBusy(false);
  };
  if (shown.phase === "over") {
    return (
      <Button icon="right" onClick={() => open("tour.nextNight")}>
        {t("tour.nextNight")}
      </Button>
    );
  }
  if (shown.phase === "playing") {
    const n = waiting.length;
    const many = n > LISTED || isFinal(shown, shown.round);
    return (
      <p>{many ? t("tour.busy", { n }) : t("tour.busy.at", { n, tables: listText(waiting) })}</p>
    );
  }
  return (
    <Button kind="main" off={busy || here < 2} onClick={seat}>
      {isFinal(shown, next) ? t("tour.seat.final") : t("tour.seat", { n: next })}
      {here < 2 && <small>{t("tour.seat.few")}</small>}
    </Button>
  );
}

function Invitation({ shown: { code, join_url: url } }: TournamentProps) {
  return (
    <div class="invite">
      <Ticket path={`tournaments/${code}`} code={code} url={url} note={t("invite.scan")} />
      <ShareButtons url={url} screen={tournamentPage(code, true)} />
    </div>
  );
}

export function OrganiserPanel(props: Props) {
  const { shown, open } = props;
  const undoable = shown.phase === "playing" && shown.tables.every(({ places }) => !places);
  return (
    <>
      {shown.phase === "lobby" && <Invitation {...props} />}
      <section class="panel stack">
        <h2>{t("tour.desk")}</h2>
        <NextStep {...props} />
        <div class="menu desk">
          <Button shape="row" icon="people" onClick={() => open("players")}>
            {t(shown.round ? "players" : "tour.players.add")}
          </Button>
          <Button shape="row" icon="sliders" onClick={() => open("tour.plan")}>
            {t("tour.plan")}
          </Button>
          {shown.phase !== "lobby" && (
            <Button shape="row" icon="link" onClick={() => open("invite")}>
              {t("invite")}
            </Button>
          )}
          <Button shape="row" icon="phone" onClick={() => open("tour.spare")}>
            {t("tour.spare")}
          </Button>
        </div>
        {undoable && (
          <Button kind="quiet" icon="again" onClick={() => open("tour.takeBack")}>
            {t("tour.takeBack")}
          </Button>
        )}
      </section>
    </>
  );
}

function ChangePlan({ tournament, shown, open }: Props) {
  const change = (plan: Plan) => tournament.send({ type: "plan", plan }).then(() => open(null));
  return <PlanForm initial={shown} action={t("done")} onPlan={change} />;
}

function SecondDevice({ tournament, shown }: Props) {
  const link = `${shown.join_url}#pass=${tournament.mine.value.organiser}`;
  return (
    <>
      <p>{t("tour.spare.help")}</p>
      <Button kind="main" icon="link" onClick={() => shareLink(link)}>
        {t("invite.share")}
      </Button>
      <small>{t("tour.spare.server", { code: shown.code })}</small>
    </>
  );
}

function TakeBack({ tournament, shown, open }: Props) {
  // What was asked about, even if the tournament moves on meanwhile.
  const [round] = useState(shown.round);
  const give = async () => (await tournament.give({ type: "take_back", round })) && open(null);
  return <Confirm text={t("tour.takeBack.help")} yes={t("tour.takeBack")} onYes={give} />;
}

function NextNight({ tournament, shown, open }: Props) {
  const give = async () => (await tournament.give({ type: "next_night" })) && open(null);
  const yes = t("tour.night.begin", { n: shown.night + 1 });
  return <Confirm text={t("tour.nextNight.help")} yes={yes} onYes={give} />;
}

const SHEETS = {
  players: Roster,
  invite: Invitation,
  "tour.plan": ChangePlan,
  "tour.spare": SecondDevice,
  "tour.takeBack": TakeBack,
  "tour.nextNight": NextNight,
};

export function OrganiserSheet({ opened, ...props }: Props & { opened: Opened }) {
  const { shown, open } = props;
  const close = () => open(null);
  if (typeof opened === "string") {
    const Body = SHEETS[opened];
    return (
      <Sheet title={t(opened)} onClose={close}>
        <Body {...props} />
      </Sheet>
    );
  }
  const { round } = opened;
  const table = [...shown.earlier, shown.tables][round - 1]?.[opened.table - 1];
  if (!table) return null;
  return (
    <Sheet title={`${tableText(shown, table, round)} · ${roundText(shown, round)}`} onClose={close}>
      <ManageTable {...props} round={round} table={table} close={close} />
    </Sheet>
  );
}
