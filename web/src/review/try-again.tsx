import { Button } from "../controls/buttons";
import { Sheet } from "../controls/sheet";
import { lazy } from "../page/lazy";
import type { Puzzle } from "../protocol/generated";
import { bringWords, t } from "../words";
import type { ReviewProps } from "./props";

const Board = lazy(
  async () =>
    (await Promise.all([import("../practice/board"), bringWords("practice")]))[0].PuzzleBoard,
  () => <p>{t("loading")}</p>,
);

interface Props extends ReviewProps {
  puzzle: Puzzle;
  onClose: () => void;
}

/** Back in the seat, with only what its player knew. */
export function TryAgain({ review, at, puzzle, onClose }: Props) {
  const cast = review.players.map((_, seat) => at(seat));
  return (
    <Sheet title={t("round", { n: puzzle.situation.round })} onClose={onClose}>
      <Board
        puzzle={puzzle}
        names={cast.map(({ name }) => name)}
        liveries={cast.map(({ id }) => id)}
        bots={cast.map(({ bot }) => bot)}
      >
        <Button kind="main" onClick={onClose}>
          {t("mine.back")}
        </Button>
      </Board>
    </Sheet>
  );
}
