import type { State } from "../protocol/generated";
import type { Table } from "./table";

/** Each is the key of its sheet's title. */
export type SheetName =
  | "menu"
  | "rules"
  | "rules.change"
  | "lessons"
  | "settings"
  | "players"
  | "invite"
  | "history"
  | "reveal.last"
  | "hint"
  | "games"
  | "standings"
  | "books"
  | "table.name.give"
  | "pass.title"
  | "request.mine"
  | "moveSeat"
  | "host.hand"
  | "leave"
  | "stop";

/** What every part of a table's page is given. */
export interface TableProps {
  table: Table;
  state: State;
  open: (sheet: SheetName | null) => void;
}
