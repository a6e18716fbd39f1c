import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Avatar } from "../art/avatar";
import { Icon } from "../art/icon";
import { PageLink } from "../controls/buttons";
import { Fold } from "../controls/fields";
import { WayHome } from "../controls/message-page";
import { DiceAlarm, DiceCheck, type Source, useDiceCheck } from "../fair/dice-check";
import { useTitle } from "../page/screen";
import { actor } from "../play/actor";
import type { Moment, Player, Review } from "../protocol/generated";
import { bidOf, moveText } from "../protocol/reading";
import { rulesLine } from "../rules/rules-text";
import type { Appearance } from "../table/visits";
import { bidText, t } from "../words";
import { Chances } from "./chances";
import { ownSeats, type Reader, seatOfNote } from "./decisions";
import { finishedAs } from "./finished";
import { noteGame } from "./history";
import { OwnGame } from "./own-game";
import type { ReviewProps } from "./props";
import { type Place, Rounds } from "./rounds";
import { SideCalls } from "./side-calls";
import { movedBy } from "./stand-ins";
import { Statistics } from "./statistics";
import "../controls/report-page.css";
import "./report.css";

// The moments that tell of a move, and not of a player's fortunes.
const DEEDS = ["bluff", "parry", "mistake"];

function resultText({ review, at, by }: ReviewProps): string {
  if (review.winner === null) return t("review.unfinished");
  const seats = review.rounds.at(-1)?.moves.map(({ seat }) => seat) ?? [];
  const lastMover = by.at(-1)?.[seats.lastIndexOf(review.winner)];
  const { name } = at(review.winner);
  return t(lastMover === "stand_in" ? "review.won.standIn" : "games.won", { name });
}

function momentText({ review, at, by }: ReviewProps, { kind, round, move, seat }: Moment): string {
  const played = review.rounds[round - 1]?.moves[move - 1];
  const bid = bidOf(played?.bid ?? "");
  const mover = played?.seat === seat ? by[round - 1]?.[move - 1] : null;
  return t(`moment.${kind}`, {
    name: actor({ name: at(seat).name, you: false }, DEEDS.includes(kind) ? mover : null),
    bid: bid ? bidText(bid) : "",
    move: moveText(played?.move ?? "doubt"),
  });
}

interface Props {
  review: Review;
  title: string;
  back: ComponentChildren;
  /** The players' looks at the table, if this device saw them, for a record that has none. */
  cast: Appearance[];
  /** Who is at the table now, for the looks of anyone else. */
  company?: Player[];
  /** The people on this device. */
  readers: Reader[];
  source: Source;
  children?: ComponentChildren;
}

export function Report({ review, title, back, cast, company, readers, source, children }: Props) {
  const [place, setPlace] = useState<Place>({ round: review.staged + 1, move: 1 });
  useTitle(`${t("review")}: ${title}`);
  const named = (name: string, id: number) =>
    company?.filter((each) => each.name === name).at(-1) ?? { id, name, bot: null };
  const at = (seat: number) => {
    const { name = "", colour = null, bot = null } = review.players[seat] ?? {};
    if (colour !== null) return { id: colour, name, bot };
    return { ...named(name, seat), ...(bot && { bot }), ...cast[seat] };
  };
  const own = ownSeats(review, readers);
  const person = (seat: number) => ({
    name: at(seat).name,
    you: own.length === 1 && own[0] === seat,
  });
  const check = useDiceCheck(source);
  const by = useMemo(() => movedBy(review, check.record?.stand_ins), [review, check]);
  const props = { review, at, by, own, person };
  const [chosen, choose] = useState<number>();
  const seat = chosen ?? own[0] ?? seatOfNote(review);
  useEffect(
    () => noteGame(props, "code" in source ? finishedAs(source.code, source.game) : undefined),
    [own.length],
  );
  const jump = (to: Place) => {
    setPlace(to);
    document.querySelector(".rounds")?.closest("details")?.setAttribute("open", "");
    document.querySelector<HTMLElement>(".rounds h2")?.focus({ preventScroll: true });
    document.querySelector(".rounds")?.scrollIntoView();
  };
  return (
    <main class="page report">
      <nav class="spread">
        {back}
        <span class="name">{title}</span>
      </nav>
      <DiceAlarm check={check} />
      <header class="line">
        {review.winner !== null && <Avatar player={at(review.winner)} />}
        <div>
          <h1>{resultText(props)}</h1>
          <small>
            {t("review.rounds", { n: review.rounds.length })} · {rulesLine(review.rules)}
          </small>
          {review.staged > 0 && <small>{t("review.staged", { n: review.staged })}</small>}
          {review.helped && <small class="helped">{t("review.helped")}</small>}
        </div>
      </header>
      <div class="stack">
        <OwnGame {...props} seat={seat} onSeat={choose} onPlace={jump} />
      </div>
      <div class="stack">
        <Statistics {...props} />
        <section class="panel">
          <Fold label={t("review.story")} note={t("review.story.note")}>
            <Chances {...props} seat={seat} />
            <ol class="moments">
              {review.moments.map((moment) => (
                <li key={`${moment.kind} ${moment.round} ${moment.move}`}>
                  <button type="button" class="line" onClick={() => jump(moment)}>
                    <Avatar player={at(moment.seat)} />
                    <span>
                      <small>{t("round", { n: moment.round })}</small>
                      {momentText(props, moment)}
                    </span>
                    <Icon name="right" />
                  </button>
                </li>
              ))}
            </ol>
          </Fold>
          <Fold label={t("review.everyMove")} note={t("review.everyMove.note")}>
            <Rounds {...props} place={place} onPlace={setPlace} />
          </Fold>
          <SideCalls {...props} latecomer={(name) => named(name, review.players.length)} />
        </section>
        {own.length === 1 && (
          <PageLink to={{ page: "progress" }} icon="trophy">
            {t("progress")}
          </PageLink>
        )}
        <DiceCheck check={check} />
        {children}
      </div>
      <WayHome />
    </main>
  );
}
