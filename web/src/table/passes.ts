/** Links that hand a seat to this browser, once: from `dudo host-link`, or another device's menu. */

import { dropPassFromAddress, passInAddress } from "../page/route";
import { codeOf, isPassing, post } from "../protocol/api";
import type { SeatPass } from "../protocol/generated";
import { dropToken, keepReturned, noteVisit, randomHex, type Visit, visitTo } from "./visits";

export const makePass = (code: string, token: string | null) =>
  post<SeatPass>(`tables/${code}/passes`, { token });

/** Moves a pass from the address into storage, with the token that its seat is to get. The server
 * takes the same pair twice, so a reload at any moment loses nothing. */
export function passInHand(code: string): Visit["pass"] {
  const seat_pass = passInAddress();
  if (seat_pass === undefined) return visitTo(code).pass;
  if (seat_pass !== visitTo(code).pass?.seat_pass)
    noteVisit(code, { pass: { seat_pass, token: randomHex(24) } });
  dropPassFromAddress();
  return visitTo(code).pass;
}

/** Throws a `Refusal`. The pass is kept unless the table itself has answered. */
export async function redeem(code: string, pass: NonNullable<Visit["pass"]>): Promise<void> {
  const held = visitTo(code).tokens.filter((token) => token !== pass.token);
  try {
    await post(`tables/${code}/seats`, pass);
  } catch (error) {
    if (!isPassing(codeOf(error))) noteVisit(code, { pass: undefined });
    throw error;
  }
  // The seat's old token may be here too, and would make this look like a phone that is passed round.
  for (const token of held)
    await makePass(code, token).catch((no) => codeOf(no) === "bad_token" && dropToken(code, token));
  keepReturned(code, [pass.token]);
  noteVisit(code, { pass: undefined });
}
