import { useState } from "preact/hooks";
import { Avatar } from "../art/avatar";
import { Button } from "../controls/buttons";
import { Select } from "../controls/fields";
import type { Puzzle } from "../protocol/generated";
import { t } from "../words";
import { Costly } from "./costly";
import { costliestOf } from "./decisions";
import type { ReviewProps } from "./props";
import type { Place } from "./rounds";
import { Takeaway } from "./takeaway";
import { TryAgain } from "./try-again";
import "./own-game.css";

const CARDS_AT_FIRST = 3;

interface Props extends ReviewProps {
  seat: number;
  onSeat: (seat: number) => void;
  onPlace: (place: Place) => void;
}

/** The reader's game, or that of whoever they choose. */
export function OwnGame({ seat, onSeat, onPlace, ...props }: Props) {
  const { review, at, person } = props;
  const [again, setAgain] = useState<Puzzle>();
  const [told, setTold] = useState<Puzzle[]>([]);
  const [all, showAll] = useState(false);
  const [player, who] = [review.players[seat], person(seat)];
  if (!player || !review.rounds.length) return null;
  const costliest = costliestOf(review, seat);
  const cards = all ? costliest : costliest.slice(0, CARDS_AT_FIRST);
  const askable = costliest
    .map(({ puzzle }) => puzzle)
    .filter(({ situation }) => situation.legal.length);
  const tell = (puzzle: Puzzle) => setTold([...told, puzzle]);
  // Two players of a record may share a name.
  const label = (name: string, each: number) =>
    review.players.filter((other) => other.name === name).length > 1
      ? `${name} (${each + 1})`
      : name;
  const options = review.players.map(({ name }, value) => ({ value, label: label(name, value) }));
  return (
    <section class="panel stack own-game">
      <header class="line" aria-live="polite">
        <Avatar player={at(seat)} />
        <div class="grow">
          <h2>{t("mine.title", { who })}</h2>
          {player.accuracy !== null && (
            <small>
              {t("mine.decisions", { n: player.decisions })} ·{" "}
              {t("mine.mistakes", { n: player.mistakes })}
            </small>
          )}
        </div>
        {player.accuracy !== null && (
          <p class="accuracy">
            <small>{t("stat.accuracy")}</small>
            <b>{player.accuracy}</b>/100
          </p>
        )}
      </header>
      <Takeaway player={player} preset={String(review.rules.preset)} who={who} />
      {costliest.length > 0 && <h3>{t("mine.costliest")}</h3>}
      {!costliest.length && player.takeaway?.times === 0 && <p>{t("mine.clean")}</p>}
      {costliest.length > 0 && (
        <>
          <ol class="stack">
            {cards.map(({ judged, puzzle }, nth) => (
              <Costly
                key={`${judged.round} ${judged.move}`}
                {...props}
                {...{ who, judged, puzzle }}
                number={nth + 1}
                told={told.includes(puzzle)}
                onTell={() => tell(puzzle)}
                onAgain={() => setAgain(puzzle)}
                onRound={() => onPlace(judged)}
              />
            ))}
          </ol>
          {cards.length < costliest.length && (
            <Button kind="quiet" icon="plus" onClick={() => showAll(true)}>
              {t("mine.all", { n: costliest.length })}
            </Button>
          )}
        </>
      )}
      <Select label={t("mine.whose")} options={options} value={seat} onChange={onSeat} />
      {again && (
        <TryAgain
          {...props}
          puzzles={askable}
          puzzle={again}
          onAnswer={() => tell(again)}
          onPuzzle={setAgain}
        />
      )}
    </section>
  );
}
