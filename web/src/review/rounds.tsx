/** Stepping through a game with every cup open. */

import { Avatar } from "../art/avatar";
import { Dice } from "../art/die";
import { reasonText } from "../coach/reasons";
import { IconButton } from "../controls/buttons";
import { roundName } from "../play/round-kind";
import { MovedByNote, Said } from "../play/said";
import type { MoveReview, Review, RoundReview } from "../protocol/generated";
import { aboutOwnCup, moveText } from "../protocol/reading";
import { t } from "../words";
import { isFault } from "./decisions";
import type { ReviewProps } from "./props";
import "./rounds.css";

/** Both count from 1. */
export interface Place {
  round: number;
  move: number;
}

/** Per die, whether it is one of those that the review counted; nothing for other cups. */
function marks({ cups }: RoundReview, played?: MoveReview): boolean[][] {
  const left = new Map(played?.counted);
  const take = (face: number) => {
    const more = left.get(face) ?? 0;
    left.set(face, more - 1);
    return more > 0;
  };
  return cups.map((cup, seat) => (played && (played.about ?? seat) === seat ? cup.map(take) : []));
}

function OpenCups({ at, round, move }: ReviewProps & { round: RoundReview; move: number }) {
  const marked = marks(round, round.moves[move - 1]);
  return (
    <ul class="velvet open-cups">
      {round.cups.map(
        (cup, seat) =>
          cup.length > 0 && (
            <li key={seat}>
              <span class="name">{at(seat).name}</span>
              <span class="lifted-dice">
                <Dice faces={cup} wild={round.wild} marks={marked[seat]} />
              </span>
            </li>
          ),
      )}
    </ul>
  );
}

/** A round of a named kind begins with the choice of it. */
export const politeName = ({ rules }: Review, { moves }: RoundReview) =>
  roundName({ rules, round_kind: moves[0]?.move ?? null });

function truthKey({ reveals, true: held, bluff }: MoveReview) {
  if (reveals) return held ? "review.right" : "review.wrong";
  if (bluff) return held ? "review.lucky" : "stamp.bluff";
  return held ? "stamp.true" : "review.unlucky";
}

function Judgement({ review, played, person }: ReviewProps & { played: MoveReview }) {
  const { advice, found } = played;
  const who = person(played.seat);
  // Where bids are about the table, a claim about one cup is a paso, which counts no dice.
  const counts = played.about === null || aboutOwnCup(review.rules);
  return (
    <div class="judgement">
      {played.bid && counts && (
        <p>
          {t("review.found", { n: found })} {played.won_die && t("review.wonDie")}
        </p>
      )}
      {advice && (
        <p>
          <b data-verdict={advice.verdict}>{t(`advice.${advice.verdict}`)}</b>{" "}
          {advice.reason && reasonText(advice.reason, who)}{" "}
          {(isFault(advice) || advice.reason?.better) &&
            t("advice.better", {
              move: advice.better ? moveText(advice.better) : t("advice.silence"),
            })}
          <small>{t(`advice.${advice.source}`)}</small>
        </p>
      )}
    </div>
  );
}

type Props = ReviewProps & { place: Place; onPlace: (place: Place) => void };

export function Rounds({ place, onPlace, ...props }: Props) {
  const { review, at, by } = props;
  const round = review.rounds[place.round - 1];
  if (!round) return null;
  const last = round.moves.at(-1);
  const turn = (way: number) => () => onPlace({ round: place.round + way, move: 1 });
  return (
    <section class="stack rounds" data-quick>
      <header class="spread">
        <IconButton
          icon="left"
          label={t("review.previous")}
          off={place.round <= review.staged + 1}
          onClick={turn(-1)}
        />
        <h2 tabIndex={-1} aria-live="polite">
          {t("review.round", { n: place.round, of: review.rounds.length })}
          {round.polite && <small>{politeName(review, round)}</small>}
        </h2>
        <IconButton
          icon="right"
          label={t("review.next")}
          off={place.round === review.rounds.length}
          onClick={turn(1)}
        />
      </header>
      <OpenCups {...props} round={round} move={place.move} />
      <ol class="steps">
        {round.moves.map((played, index) => {
          const chosen = index + 1 === place.move;
          const verdict = played.advice?.verdict;
          const truth = truthKey(played);
          return (
            <li key={index} data-chosen={chosen}>
              <button
                type="button"
                class="line"
                aria-expanded={chosen}
                onClick={() => onPlace({ ...place, move: index + 1 })}
              >
                <Avatar player={at(played.seat)} />
                <span class="who">
                  <span class="name">{at(played.seat).name}</span>
                  <MovedByNote by={by[place.round - 1]?.[index]} />
                  {(verdict === "mistake" || verdict === "risky") && (
                    <small data-verdict={verdict}>{t(`advice.${verdict}`)}</small>
                  )}
                </span>
                <Said move={played.move} wild={round.wild} />
                {played.bid && (
                  <b class="truth" data-held={played.true} data-luck={truth.endsWith("lucky")}>
                    {t(truth)}
                  </b>
                )}
              </button>
              {chosen && <Judgement {...props} played={played} />}
            </li>
          );
        })}
      </ol>
      {last?.move === "calza" && last.true && (
        <p class="outcome">{t("review.calza", { name: at(last.seat).name })}</p>
      )}
      {round.loser !== null && (
        <p class="outcome">
          {t(round.dice[round.loser] ? "verdict.loses" : "verdict.out", {
            who: at(round.loser).name,
          })}
        </p>
      )}
      <small>
        {t("review.assumes")}{" "}
        {review.advised < review.moves && t("review.partly", { n: review.advised })}
      </small>
    </section>
  );
}
