/** Which seats are shown, and where. */

import type { State } from "../protocol/generated";

/** Every seat if there is room; otherwise one's own neighbours and those round the turn. */
export function seatsInView(state: State, room: number): number[] {
  const all = state.seats.map((_, seat) => seat);
  if (all.length <= room) return all;
  const alive = all.filter((seat) => state.dice[seat]);
  const beside = (seat: number, by: number) =>
    alive.at((Math.max(0, alive.indexOf(seat)) + by) % alive.length) ?? seat;
  const turn = state.turn ?? state.moves.at(-1)?.[0] ?? 0;
  const wanted = [turn, state.claim?.seat ?? turn];
  if (state.you !== null) wanted.push(state.you, beside(state.you, -1), beside(state.you, 1));
  for (let by = 1; by < room; by++) wanted.push(beside(turn, by), beside(turn, -by));
  // One place goes to the button for the rest.
  const shown = [...new Set(wanted)].slice(0, room - 1).sort((a, b) => a - b);
  // Start after the widest gap, so that the button stands where most of the rest sit.
  const gaps = shown.map(
    (seat, place) => (seat - (shown.at(place - 1) ?? 0) + all.length) % all.length,
  );
  const first = gaps.indexOf(Math.max(...gaps));
  return [...shown.slice(first), ...shown.slice(0, first)];
}

const SAMPLES = 720;
const ASPECT = 1.45;
const bulge = (value: number) => Math.sign(value) * Math.abs(value) ** 0.8;
const RIM = Array.from({ length: SAMPLES }, (_, step) => {
  const angle = (2 * Math.PI * step) / SAMPLES;
  return { x: bulge(-Math.sin(angle)), y: bulge(Math.cos(angle)), along: 0 };
});
RIM.reduce((last, point) => {
  point.along = last.along + Math.hypot((point.x - last.x) * ASPECT, point.y - last.y);
  return point;
});

const pointAt = (share: number) =>
  RIM.find(({ along }) => along >= share * (RIM.at(-1)?.along ?? 0)) ?? { x: 0, y: 1 };

/** Where the rim leads from there, clockwise: as an angle, and as a point on the edge of a seat. */
export function alongOval(share: number): Record<string, string> {
  const [back, to] = [pointAt((share + 0.99) % 1), pointAt((share + 0.01) % 1)];
  const [dx, dy] = [(to.x - back.x) * ASPECT, to.y - back.y];
  const edge = Math.max(Math.abs(dx), Math.abs(dy));
  return {
    "--dx": `${dx / edge}`,
    "--dy": `${dy / edge}`,
    "--heading": `${Math.atan2(dy, dx)}rad`,
  };
}

/** The point `share` of the way round the oval, clockwise from the near side, from -1 to 1. */
export function onOval(share: number): { "--x": string; "--y": string } {
  const point = pointAt(share);
  return { "--x": String(point.x), "--y": String(point.y) };
}
