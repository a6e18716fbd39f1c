/** How each call looks at the table. Whether it may be made is for the server's `legal` to say. */

import type { IconName } from "../art/icon";

interface Look {
  /** `apart` stands alone, where no slip can hit it. `opening` takes the place of those `beside`
   * the status until the first bid, and a `choice` takes that of the pickers. */
  place: "apart" | "beside" | "opening" | "choice";
  key: string;
  /** For a call that sets the round up. It also stands for the word at a seat. */
  icon?: IconName;
}

const LOOKS: Record<string, Partial<Look>> = {
  doubt: { place: "apart" },
  reverse: { place: "opening", icon: "swap" },
  open: { place: "choice", icon: "eye" },
  closed: { place: "choice", icon: "shut", key: "x" },
};

export const lookOf = (call: string): Look => ({
  place: "beside",
  key: call.charAt(0),
  ...LOOKS[call],
});

export const keepsTurn = (move: string) => ["opening", "choice"].includes(lookOf(move).place);

export const placed = (calls: string[], place: Look["place"]) =>
  calls.filter((call) => lookOf(call).place === place);
