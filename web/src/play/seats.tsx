import { Avatar } from "../art/avatar";
import { Cup } from "../art/cup";
import { Icon } from "../art/icon";
import { wide } from "../page/screen";
import type { Player, State } from "../protocol/generated";
import { labelAt, playerAt } from "../protocol/reading";
import { rightOnes, sideCallsShown } from "../reveal/side-calls";
import type { TableProps } from "../table/props";
import { Reaction } from "../table/reactions";
import { t } from "../words";
import { DiceCount, OpenCup } from "./dice-count";
import { hasDirection } from "./direction";
import { cupsOnShow } from "./my-cup";
import { Bubble } from "./said";
import { alongOval, onOval, seatsInView } from "./seat-places";
import "./seats.css";

/** Of the dice that show at a seat. */
const MOST_IN_A_ROW = 5;

const lastMove = (state: State, seat: number) =>
  state.moves.filter(([by]) => by === seat).at(-1)?.[1];

function Presence({ player }: { player: Player }) {
  const byBot = player.bot || player.stand_in;
  if (!byBot && player.present) return null;
  const label = t(player.bot ? "bot" : byBot ? "presence.standIn" : "presence.away");
  return (
    <span class="presence" data-person={!player.bot} role="img" aria-label={label} title={label}>
      <Icon name={byBot ? "bot" : "away"} />
    </span>
  );
}

type SeatProps = TableProps & { seat: number; share: number; cup?: number[] };

function Seat({ table, state, seat, share, cup }: SeatProps) {
  const player = playerAt(state, seat);
  const said = lastMove(state, seat);
  const dice = state.dice[seat] ?? 0;
  return (
    <li
      class="piled seat"
      style={onOval(share)}
      data-seat={seat}
      data-called-right={rightOnes(sideCallsShown(table.stage.showing.value)).some(
        (call) => call.player === player.id,
      )}
      data-out={!dice}
      data-you={seat === state.you}
      aria-current={seat === state.turn}
    >
      <span class="name">{labelAt(state, seat)}</span>
      <span class="line piece">
        <Avatar player={player} />
        <Presence player={player} />
        {dice > 0 && !said && <Cup key={state.round} owner={player.id} />}
        {said && <Bubble key={said} state={state} seat={seat} move={said} />}
        <Reaction table={table} player={player.id} />
      </span>
      {cup?.length && dice ? (
        <OpenCup state={state} cup={cup} />
      ) : (
        <DiceCount dice={dice} won={state.won[seat] ?? 0} />
      )}
      {dice > 0 && hasDirection(state) && (
        <i
          key={state.direction}
          class="way"
          style={{ "--way": state.direction, ...alongOval(share) }}
        />
      )}
    </li>
  );
}

export function Seats({ hand, ...props }: TableProps & { hand: State | null }) {
  const { state, open } = props;
  const shown = seatsInView(state, wide.value ? 12 : 8);
  const seen = cupsOnShow(hand);
  const largest = Math.max(0, ...(hand?.seen ?? []).map((cup) => cup.length));
  const folded = state.seats.length - shown.length;
  const places = shown.length + Number(folded > 0);
  const near = Math.max(0, shown.indexOf(state.you ?? 0));
  const share = (place: number) =>
    ((place - near + places) % places) / places + (places === 2 ? 0.25 : 0);
  const columns = places > 4 ? Math.ceil(places / 2) : places;
  // Four seats in a row are narrow, so their dice stay large enough in two lines.
  const across = columns === 4 && !wide.value && largest <= MOST_IN_A_ROW ? 3 : MOST_IN_A_ROW;
  return (
    <ol
      class="seats"
      aria-label={t("players")}
      style={{ "--columns": columns, "--across": across }}
      data-open={largest > 0}
      data-big-cups={largest > across}
      data-rows={places > 4 ? 2 : 1}
      data-crowded={places > 8}
    >
      {shown.map((seat, place) => (
        <Seat key={seat} {...props} seat={seat} share={share(place)} cup={seen[seat]} />
      ))}
      {folded > 0 && (
        <li class="piled seat folded" style={onOval(share(shown.length))}>
          <button type="button" onClick={() => open("players")}>
            <b>+{folded}</b> {t("seats.more")}
          </button>
        </li>
      )}
    </ol>
  );
}
