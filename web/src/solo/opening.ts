import type { Command, State } from "../protocol/generated";
import type { Link } from "../protocol/link";

/** The way from a table as it is to the game after number `after`, without showing the lobby. */
export class Opening {
  private sentIn?: State["phase"];

  constructor(
    readonly after: number,
    private readonly commands: (state: State) => Command[],
  ) {}

  /** Sends what is due: once in each phase, and again on a new connection. */
  advance(link: Link, state: State): void {
    if (link.up.value && state.phase === this.sentIn) return;
    this.sentIn = state.phase;
    for (const command of this.commands(state)) link.send(command);
  }
}
