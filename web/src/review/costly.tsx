import { Dice } from "../art/die";
import { reasonText } from "../coach/reasons";
import { Button } from "../controls/buttons";
import { roundName } from "../play/round-kind";
import { Said } from "../play/said";
import type { Puzzle } from "../protocol/generated";
import { aboutOwnCup, bidOf, moveText } from "../protocol/reading";
import { lookUp, type Person, t } from "../words";
import type { Judged } from "./decisions";
import type { ReviewProps } from "./props";
import "./costly.css";

interface Props extends ReviewProps {
  who: Person;
  judged: Judged;
  puzzle: Puzzle;
  number: number;
  /** Whether the better move is on show. It waits until it is tried or asked for. */
  told: boolean;
  onTell: () => void;
  onAgain: () => void;
  onRound: () => void;
}

function facedText({ review, at, who, judged }: Props): string {
  const before = review.rounds[judged.round - 1]?.moves[judged.move - 2];
  if (!before || judged.played.faced === null) return t("mine.opens", { who });
  const { name } = at(before.seat);
  if (before.move === "parry") return t("mine.faced.parry", { name, bid: moveText(before.bid) });
  return bidOf(before.move)
    ? t("mine.faced", { name, bid: moveText(before.bid) })
    : t("mine.faced.other", { name, move: moveText(before.move) });
}

/** What else a bid's odds depend on: the other dice, and whether aces are plain. */
function settingText({ review, puzzle }: Props): string {
  const { dice, you, claim, polite } = puzzle.situation;
  const ownCup = aboutOwnCup(review.rules);
  const round = [...dice.slice(you + 1), ...dice.slice(0, you)];
  const rival = claim ? dice[claim.seat] : round.find(Boolean);
  const counts = ownCup
    ? t("mine.against", { n: rival ?? 0 })
    : t("mine.table", { n: dice.reduce((sum, held) => sum + held) });
  return polite ? `${counts} · ${roundName(puzzle.situation)}` : counts;
}

/** A decision that cost much: what its player knew, what they did, and what was better. */
export function Costly(props: Props) {
  const { who, judged, puzzle, number, onTell, onAgain, onRound } = props;
  const askable = puzzle.situation.legal.length > 0;
  const told = props.told || !askable;
  const { advice, played, round } = judged;
  const { cup, seen, wild, round_kind } = puzzle.situation;
  const others = seen.flat().sort();
  return (
    <li class="costly">
      <header class="line">
        <b aria-hidden="true">{number}</b>
        <h4>
          {t("round", { n: round })}
          <small>{settingText(props)}</small>
        </h4>
        <span data-verdict={advice.verdict}>{t(`advice.${advice.verdict}`)}</span>
      </header>
      {cup.length > 0 && (
        <p class="velvet lifted-dice">
          <span class="unseen">{t("mine.cup", { who })}: </span>
          <Dice faces={cup} wild={wild} />
        </p>
      )}
      {others.length > 0 && (
        <p class="velvet lifted-dice">
          <small>{t("mine.seen")}: </small>
          <Dice faces={others} wild={wild} />
        </p>
      )}
      <p class="note">
        {!cup.length && !others.length && lookUp(`kind.${round_kind}.sight`, "", { who })}{" "}
        {facedText(props)}
      </p>
      <dl>
        <div>
          <dt>{t("mine.played")}</dt>
          <dd>
            <Said move={played.move} wild={wild} />
          </dd>
        </div>
        <div class="better">
          <dt>{t("mine.better")}</dt>
          <dd>
            {!told ? (
              "?"
            ) : advice.better ? (
              <Said move={advice.better} wild={wild} />
            ) : (
              <small>{t("advice.silence")}</small>
            )}
          </dd>
        </div>
      </dl>
      <p class="reason" aria-live="polite">
        {told && advice.reason && reasonText(advice.reason, who)}
      </p>
      <div class="pair">
        {askable && (
          <Button icon="again" onClick={onAgain}>
            {t("mine.again")}
          </Button>
        )}
        <Button kind="quiet" onClick={told ? onRound : onTell}>
          {t(told ? "mine.round" : "mine.show")}
        </Button>
      </div>
    </li>
  );
}
