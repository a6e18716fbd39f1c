import "./marks.css";

export const signed = (n: number) => (n > 0 ? `+${n}` : n < 0 ? `−${-n}` : "±0");

/** What a game or an evening did to a rating. */
export function Change({ by }: { by: number }) {
  return (
    <span class="change" data-sign={Math.sign(by)}>
      {signed(by)}
    </span>
  );
}

export function Rank({ place }: { place: number | null }) {
  return (
    <span class="rank" data-rank={place}>
      {place ?? "–"}
    </span>
  );
}
