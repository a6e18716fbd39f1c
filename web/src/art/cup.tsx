import { Die } from "./die";
import { livery } from "./livery";
import "./cup.css";

/** A leather cup, mouth down, with a woven band in its owner's colour and pattern. */
export function Cup({ owner }: { owner: number }) {
  return <span class="cup" {...livery(owner)} />;
}

/** A cup and a throw of dice under the lamp. */
export function StillLife() {
  return (
    <div class="still-life" aria-hidden="true">
      <Cup owner={1} />
      <Cup owner={2} />
      {[4, 1, 4, 6].map((face, place) => (
        <Die key={place} face={face} wild />
      ))}
    </div>
  );
}
