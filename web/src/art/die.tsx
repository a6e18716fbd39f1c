import type { Bid } from "../protocol/generated";
import { bidText, faceText } from "../words";
import "./die.css";

// Places on a three-by-three grid.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SUN = Array.from({ length: 24 }, (_, point) => {
  const [angle, radius] = [(point * Math.PI) / 12, point % 2 ? 14 : 23];
  return `${(30 + radius * Math.sin(angle)).toFixed(1)},${(30 + radius * Math.cos(angle)).toFixed(1)}`;
}).join(" ");

interface Props {
  face: number;
  /** A wild ace is drawn as a sun. */
  wild?: boolean;
  marked?: boolean;
  /** Named to screen readers, for where no text beside it does that. */
  spoken?: boolean;
}

export function Die({ face, wild, marked, spoken }: Props) {
  const sun = wild && face === 1;
  return (
    <span class="die" data-face={face} data-sun={sun || undefined} data-marked={marked}>
      <svg viewBox="0 0 60 60" aria-hidden="true">
        {sun && <polygon points={SUN} />}
        {PIPS[face]?.map((pip) => (
          <circle
            key={pip}
            cx={16 + (pip % 3) * 14}
            cy={16 + Math.floor(pip / 3) * 14}
            r={face === 1 ? 8 : 5.6}
          />
        ))}
      </svg>
      {spoken && <span class="unseen">{faceText(face, 1)}, </span>}
    </span>
  );
}

export function BidFigure({ bid, wild }: { bid: Bid; wild: boolean }) {
  return (
    <span class="bid" role="img" aria-label={bidText(bid)}>
      {bid.count}
      <i>×</i>
      <Die face={bid.face} wild={wild} />
    </span>
  );
}

/** `marks` says which of them count. */
export function Dice(props: { faces: number[]; wild: boolean; marks?: (boolean | undefined)[] }) {
  return props.faces.map((face, place) => (
    <Die key={place} face={face} wild={props.wild} marked={props.marks?.[place]} spoken />
  ));
}
