import { batch, computed, signal } from "@preact/signals";
import { dropToast, toast } from "../controls/toasts";
import { confirmContribution, contribute } from "../fair/contribution";
import { witness } from "../fair/witness";
import { listen } from "../page/events";
import { HOME, type Role, tablePage } from "../page/pages";
import { go } from "../page/route";
import { followUpgrade } from "../page/upgrade";
import { beatenText } from "../play/race";
import { codeOf, isPassing, joinTable, tableSummary } from "../protocol/api";
import type {
  Coached,
  Command,
  Odds,
  Reaction,
  Reply,
  State,
  TableSummary,
} from "../protocol/generated";
import { Link, type Listener } from "../protocol/link";
import { playerById, withoutSecrets } from "../protocol/reading";
import { reached, Stage } from "../reveal/stage";
import { noteFinished } from "../review/finished";
import { noteClimb } from "../solo/ladder";
import type { Opening } from "../solo/opening";
import { errorText, listText, t } from "../words";
import { passInHand, redeem } from "./passes";
import { SeatRequest } from "./seat-request";
import {
  dropToken,
  keepReturned,
  keepToken,
  noteCast,
  noteState,
  noteVisit,
  visitTo,
} from "./visits";

// Answers that the page shows in some other way, or that only say that a tap came too late.
const UNSAID = [
  "too_late",
  "cannot_skip",
  "cannot_hurry",
  "too_many_contributions",
  "left",
  "removed",
  "bad_token",
  "seat_moved",
  "no_such_table",
];

// A side call on a claim that had just been answered. The screen has moved on, which says it all.
const MISSED = ["stale_step", "no_game", "no_side_calls"];

/** This device's place at a table: a link for each of its seats, or one to watch by. */
export class Table implements Listener {
  readonly stage = new Stage();
  readonly links = signal<Link[]>([]);
  readonly summary = signal<TableSummary | null>(null);
  /** Why the table cannot be shown, or why the seat at it is gone. */
  readonly trouble = signal<string | null>(null);
  readonly reactions = signal<Reaction[]>([]);
  /** A move is on its way, and has been neither accepted nor refused. */
  readonly moving = signal(false);
  /** The last move that was sent. */
  lastMove = "";
  /** The coach's latest hint, or the code of its refusal. */
  readonly hint = signal<Coached | string | null>(null);
  readonly odds = signal<Odds | null>(null);
  /** Says whose seat this device lost last, for when that seat has moved. */
  moved = "";
  cameByPass = false;
  /** The seats that are ticked, to be asked for. */
  readonly claimed = signal<number[]>([]);
  readonly request: SeatRequest;
  readonly opening = signal<Opening | null>(null);
  readonly connected = computed(() => this.links.value.every((link) => link.up.value));
  readonly displaced = computed(() => this.links.value.some((link) => link.displaced.value));
  /** Whoever left a shared phone may still be holding it, so its curtain stays for the game. */
  private readonly curtained = signal(false);
  /** Several people share this device, or have done in this game. */
  readonly passed = computed(() => this.links.value.length > 1 || this.curtained.value);
  private lostOne = false;
  private returned: number[] = [];
  private lastSent?: Command["type"];
  /** The state that the last move answered. */
  private answered?: State;
  private stopListening?: () => void;
  private redeeming = false;
  private retry?: number;
  private closed = false;

  constructor(
    readonly code: string,
    readonly role: Role,
  ) {
    this.request = new SeatRequest(code, (tokens) => {
      dropToast();
      keepReturned(code, tokens);
      if (role === "player") this.takeSeats();
      else go(tablePage(code), "replace");
    });
  }

  open(opening: Opening | null): void {
    this.opening.value = opening;
    if (this.role === "player") {
      this.takePass();
      this.takeSeats();
      this.stopListening = listen({
        // A link that is pasted over this table's own address loads no new page.
        hashchange: this.takePass,
        // Another tab may sit down. One that was asleep is not told so.
        storage: this.takeSeats,
        visibilitychange: this.takeSeats,
        pageshow: this.takeSeats,
      });
    } else this.links.value = [new Link(this.code, null, this)];
    this.lookUp();
  }

  /** Goes on to another game, from one that is over. */
  reopen(opening: Opening): void {
    const [link] = this.links.value;
    this.opening.value = opening;
    if (link?.state.value) opening.advance(link, link.state.value);
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
    this.stopListening?.();
    this.request.cancel();
    this.stage.stop();
    for (const link of this.links.value) link.close();
  }

  playHere(): void {
    for (const link of this.links.value) link.resume();
  }

  /** Seats one more person on this device. Throws a `Refusal`. */
  async join(name: string): Promise<void> {
    const beside = this.linkOf(this.stage.shown.value?.host) ?? this.links.value[0];
    const { token } = await joinTable(this.code, name, beside?.token);
    keepToken(this.code, token);
    this.takeSeats();
  }

  private readonly takePass = async (): Promise<void> => {
    const pass = passInHand(this.code);
    if (!pass || this.closed) return;
    this.redeeming = true;
    const problem = await redeem(this.code, pass).catch(codeOf);
    this.redeeming = false;
    this.cameByPass = !problem;
    if (problem && isPassing(problem)) setTimeout(this.takePass, 3_000);
    this.takeSeats();
    if (problem && this.links.value.length) toast(errorText(problem));
    else if (problem) this.trouble.value = problem;
    this.lookUp();
  };

  /** Connects each seat that this browser holds and this page does not have yet. */
  private readonly takeSeats = (): void => {
    const links = this.links.peek();
    const added = visitTo(this.code).tokens.filter(
      (each) => !links.some(({ token }) => token === each),
    );
    if (!added.length || this.closed || this.redeeming) return;
    batch(() => {
      this.trouble.value = null;
      this.links.value = [...links, ...added.map((token) => new Link(this.code, token, this))];
      if (links[0]?.state.value) this.follow(links[0], links[0].state.value);
    });
  };

  /** The link of `player`, if they play on this device. */
  linkOf(player: number | null | undefined): Link | undefined {
    return this.links.value.find((link) => player != null && link.state.value?.me === player);
  }

  get hosting(): boolean {
    return this.linkOf(this.stage.shown.value?.host) !== undefined;
  }

  get canResume(): boolean {
    const paused = this.stage.shown.value?.paused ?? false;
    return paused && this.links.value.some((link) => link.state.value?.can_resume);
  }

  get seated(): boolean {
    return this.role === "player" && this.links.value.length > 0;
  }

  /** Sends as `player`; by default as the host, if the host plays here. */
  send(command: Command, player = this.stage.shown.value?.host): boolean {
    const sent = (this.linkOf(player) ?? this.links.value[0])?.send(command) ?? false;
    this.lastSent = command.type;
    if (!sent) toast(errorText("offline"));
    return sent;
  }

  move(hand: State, move: string): void {
    this.answered = hand;
    this.lastMove = move;
    this.moving.value = this.send({ type: "move", move, step: hand.step }, hand.me);
  }

  hear(link: Link, reply: Reply): void {
    const leading = link === this.links.value[0];
    if (reply.type === "state") witness(reply);
    if (reply.type === "error") this.refused(reply.code, link.state.value);
    else if (reply.type === "coached") this.hint.value = reply;
    else if (reply.type === "odds") this.odds.value = reply;
    else if (reply.type === "contributed") confirmContribution(this.code, reply);
    else if (leading && reply.type === "state") batch(() => this.follow(link, reply));
    else if (leading && reply.type === "reaction") this.react(reply);
    else if (leading && reply.type === "seat_returned" && link.state.value) {
      const nameOf = (id: number) => playerById(link.state.value as State, id).name;
      this.returned.push(reply.player);
      toast(
        t("request.returned", { name: listText(this.returned.map(nameOf)), by: nameOf(reply.by) }),
      );
    }
    if (reply.type === "state" && !link.up.value) this.moving.value = false;
  }

  dropped(link: Link): void {
    // A browser is not told why a socket was refused, so ask whether the table is still there.
    if (link === this.links.value[0]) this.lookUp();
  }

  lost(link: Link, code: string): void {
    const shared = this.passed.value || this.moved !== "";
    if (link.token) dropToken(this.code, link.token);
    this.links.value = this.links.value.filter((each) => each !== link);
    const next = this.links.value[0];
    this.lostOne = next !== undefined;
    const state = link.state.value;
    const who = { name: state ? playerById(state, state.me).name : "", you: !state || !shared };
    this.moved = t("seat.moved", { who });
    if (next && code === "seat_moved") toast(this.moved);
    if (next?.state.value) this.follow(next, next.state.value);
    else if (!next && code === "left") go(HOME, "replace");
    else if (!next) {
      this.trouble.value = code === "removed" && !link.token ? "sent_away" : code;
      this.stage.shown.value = null;
      this.lookUp();
    }
  }

  private follow(link: Link, state: State): void {
    followUpgrade(state.client);
    this.returned = [];
    this.keepCurtain(state);
    if (state.step !== this.stage.shown.value?.step) this.moving.value = false;
    if (link.token) {
      contribute(link, state);
      noteState(state, this.stage.shown.value);
    }
    if (link.token && state.phase === "over") {
      noteCast(state);
      noteClimb(state);
      if (!this.passed.value) noteFinished(state);
    }
    if (state.game > (this.opening.value?.after ?? 0)) this.opening.value = null;
    this.opening.value?.advance(link, state);
    this.trouble.value = null;
    // On a shared phone nothing private gets this far: the curtain fetches the cup on turn.
    this.stage.show(this.passed.value ? withoutSecrets(state) : state);
  }

  private keepCurtain({ phase, game, before }: State): void {
    const shared = this.links.value.length > 1 || this.lostOne;
    const running = phase === "playing" || before !== null;
    this.lostOne = false;
    if (shared && running && visitTo(this.code).passedIn !== game)
      noteVisit(this.code, { passedIn: game });
    this.curtained.value = running && this.seated && visitTo(this.code).passedIn === game;
  }

  private refused(code: string, now: State | null): void {
    // On a slow network Start is pressed again, and the game that it asks for is there.
    if (code === "game_running" && this.lastSent === "start") return;
    if (this.lastSent === "read" && MISSED.includes(code)) return;
    if (this.lastSent === "ask_coach") {
      this.hint.value = code;
      return;
    }
    this.moving.value = false;
    this.opening.value = null;
    const beaten = code === "stale_step" && this.answered && now && beatenText(this.answered, now);
    if (beaten) toast(beaten);
    else if (code.startsWith("too_many") && !this.stage.shown.value) this.trouble.value = code;
    else if (!UNSAID.includes(code)) toast(errorText(code));
  }

  private react(reaction: Reaction): void {
    const [state, showing] = [this.stage.shown.value, this.stage.showing.value];
    // After a stall in the network, a bot's can arrive together with the reveal that it is about.
    const early = showing && !reached(showing, "verdict");
    if (early && state && playerById(state, reaction.player).bot) return;
    const others = this.reactions.value.filter((each) => each.player !== reaction.player);
    this.reactions.value = [...others, reaction];
    setTimeout(() => {
      this.reactions.value = this.reactions.value.filter((each) => each !== reaction);
    }, 2_600);
  }

  private async lookUp(): Promise<void> {
    clearTimeout(this.retry);
    if (this.redeeming) return;
    try {
      this.summary.value = await tableSummary(this.code);
      if (isPassing(this.trouble.value ?? "") && !visitTo(this.code).pass)
        this.trouble.value = null;
    } catch (error) {
      const code = codeOf(error);
      if (["no_such_table", "not_found", "damaged_table"].includes(code)) {
        this.close();
        this.trouble.value = code === "not_found" ? "no_such_table" : code;
      } else if (!this.summary.value && !this.closed) {
        if (!this.stage.shown.value) this.trouble.value = isPassing(code) ? code : "offline";
        this.retry = setTimeout(() => this.lookUp(), 3_000);
      }
    }
  }
}
