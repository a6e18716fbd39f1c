import { Button } from "../controls/buttons";
import { Sheet } from "../controls/sheet";
import { lazySheet } from "../page/lazy";
import type { Puzzle } from "../protocol/generated";
import { t } from "../words";
import { castOf } from "./decisions";
import type { ReviewProps } from "./props";

const Board = lazySheet(async () => (await import("../practice/board")).PuzzleBoard, "practice");

interface Props extends ReviewProps {
  /** All of a player's mistakes, and the one in hand. */
  puzzles: Puzzle[];
  puzzle: Puzzle;
  onAnswer: () => void;
  /** With none, to close the sheet. */
  onPuzzle: (puzzle?: Puzzle) => void;
}

/** Back in the seat, with only what its player knew. */
export function TryAgain({ review, at, puzzles, puzzle, onAnswer, onPuzzle }: Props) {
  const place = puzzles.indexOf(puzzle);
  const next = puzzles[place + 1];
  const title = [
    t("round", { n: puzzle.situation.round }),
    t("mine.nth", { n: place + 1, of: puzzles.length }),
  ];
  return (
    <Sheet title={title.join(" · ")} onClose={() => onPuzzle()}>
      <Board key={place} puzzle={puzzle} {...castOf(review, at)} onAnswer={onAnswer}>
        <Button kind="main" onClick={() => onPuzzle(next)}>
          {t(next ? "mine.next" : "mine.back")}
        </Button>
      </Board>
    </Sheet>
  );
}
