// Written by scripts/web_types.py from the Python types. Do not edit.

export interface Hello {
  type: "hello";
  token?: string | null;
  program?: boolean;
}

export interface Ping {
  type: "ping";
}

export interface Play {
  type: "move";
  move: string;
  step: number;
}

export interface MakeSideCall {
  type: "read";
  true: boolean;
  step: number;
}

export interface Hurry {
  type: "hurry";
  step: number;
}

export interface AskCoach {
  type: "ask_coach";
  step: number;
}

export interface AskOdds {
  type: "ask_odds";
  step: number;
}

export interface AddBot {
  type: "add_bot";
  level?: string;
  character?: string | null;
}

export interface Remove {
  type: "remove";
  player: number;
}

export interface Arrange {
  type: "arrange";
  order: number[];
}

export interface Configure {
  type: "configure";
  rules?: Record<string, unknown>;
  roll_seats?: boolean;
  wait?: number | null;
  clock?: number | null;
  hints?: boolean;
  locked?: boolean;
  speed?: "fast" | "normal" | "relaxed";
  side_calls?: boolean;
  name?: string | null;
  address?: string | null;
}

export interface HandHost {
  type: "hand_host";
  player: number;
}

export interface ClearSpectators {
  type: "clear_spectators";
}

export interface Start {
  type: "start";
}

export interface Pause {
  type: "pause";
}

export interface Resume {
  type: "resume";
}

export interface Stop {
  type: "stop";
}

export interface Leave {
  type: "leave";
}

export interface Rename {
  type: "rename";
  name: string;
}

export interface HandToBot {
  type: "hand_to_bot";
  player: number;
}

export interface TakeBack {
  type: "take_back";
}

export interface Skip {
  type: "skip";
}

export interface React {
  type: "react";
  emote: "clap" | "cry" | "laugh" | "suspicious" | "think" | "wow";
}

export interface AskSeat {
  type: "ask_seat";
  player: number;
  also?: number[];
}

export interface AnswerRequest {
  type: "answer_request";
  request: number;
  allow: boolean;
}

export interface Contribute {
  type: "contribute";
  commitment: string;
  contribution: string;
}

export interface NewTable {
  name?: string | null;
  rules?: Record<string, unknown> | null;
  guided?: boolean;
  course?: "cacho" | "own_cup" | "whole_table" | null;
}

export interface NewPlayer {
  name: string;
  token?: string | null;
}

export interface PassWanted {
  token: string;
}

export interface PassShown {
  seat_pass: string;
  token?: string | null;
}

export interface BookOrderGiven {
  token: string;
  order: RenameLine | MergeLines | StrikeGame | EnterGame | NewSeason | DeleteTable;
}

export interface RenameLine {
  type: "rename";
  line: number;
  name: string;
}

export interface MergeLines {
  type: "merge";
  line: number;
  into: number;
}

export interface StrikeGame {
  type: "strike";
  game: number;
  struck?: boolean;
}

export interface EnterGame {
  type: "enter";
  names: string[];
}

export interface NewSeason {
  type: "new_season";
}

export interface DeleteTable {
  type: "delete";
}

export interface OrderGiven {
  token: string;
  order: AddNames | RenamePlayer | SetAway | DropPlayer | ForgetPhone | ChangePlan | TakeRoundBack | NextNight | UseCups | TapOut | SetResult | StartTable | EndTable;
}

export interface AddNames {
  type: "add_names";
  text: string;
}

export interface RenamePlayer {
  type: "rename";
  player: number;
  name: string;
}

export interface SetAway {
  type: "away";
  player: number;
  away: boolean;
}

export interface DropPlayer {
  type: "drop";
  player: number;
}

export interface ForgetPhone {
  type: "forget_phone";
  player: number;
}

export interface ChangePlan {
  type: "plan";
  plan: Plan;
}

export interface Plan {
  name: string;
  rules?: Record<string, unknown> | null;
  rounds?: number;
  table_size?: number;
  final?: number;
  minutes?: number | null;
  real_cups?: boolean;
}

export interface TakeRoundBack {
  type: "take_back";
  round: number;
}

export interface NextNight {
  type: "next_night";
}

export interface UseCups {
  type: "real_cups";
  round: number;
  table: number;
  real: boolean;
}

export interface TapOut {
  type: "out";
  round: number;
  table: number;
  player: number;
  out?: boolean;
}

export interface SetResult {
  type: "result";
  round: number;
  table: number;
  order: number[];
}

export interface StartTable {
  type: "start";
  round: number;
  table: number;
}

export interface EndTable {
  type: "end";
  round: number;
  table: number;
}

export interface Books {
  lines: BookLine[];
  games: BookGame[];
  seasons: PastSeason[];
}

export interface BookLine {
  line: number;
  name: string;
  games: number;
}

export interface BookGame {
  number: number;
  ended: number;
  names: string[];
  struck: boolean;
  fixed: boolean;
}

export interface PastSeason {
  number: number;
  ended: number;
  games: number;
  players: Standing[];
}

export interface Standing {
  line: number;
  name: string;
  bot: string | null;
  games: number;
  wins: number;
  average_place: number | null;
  rating: number;
  rating_change: number;
  streak: number;
  best_streak: number;
  claims: number;
  bluffs: number;
  side_calls: number;
  lies_spotted: number;
  nose: number;
  head_to_head: Meeting[];
  history: [number, number][];
}

export interface Meeting {
  line: number;
  ahead: number;
  behind: number;
}

export interface TournamentOpened {
  code: string;
  token: string;
}

export interface SignedUp {
  token: string;
  player: number;
}

export interface TournamentShown {
  code: string;
  name: string;
  rules: Record<string, number | boolean | string>;
  rounds: number;
  table_size: number;
  final: number;
  minutes: number | null;
  real_cups: boolean;
  phase: "between" | "lobby" | "over" | "playing";
  version: number;
  night: number;
  round: number;
  seconds_left: number | null;
  players: Ranked[];
  tables: TableShown[];
  earlier: TableShown[][];
  season: SeasonLine[];
  join_url: string;
}

export interface Ranked {
  id: number;
  name: string;
  place: number;
  points: number;
  wins: number;
  games: number;
  opponents: number;
  final: number | null;
  away: boolean;
  phone: boolean;
}

export interface TableShown {
  number: number;
  code: string | null;
  players: string[];
  ids: number[];
  places: number[] | null;
  out: number[];
  started: boolean;
  present: boolean[];
  dice: number[];
  revealing: boolean;
}

export interface SeasonLine {
  id: number;
  name: string;
  place: number;
  points: number;
  nights: number;
  nights_won: number;
}

export interface State {
  type: "state";
  code: string;
  phase: "lobby" | "over" | "playing";
  step: number;
  game: number;
  players: Player[];
  host: number | null;
  hostless: boolean;
  spectators: number;
  settings: Settings;
  paused: boolean;
  can_skip: boolean;
  countdowns: Countdown[];
  requests: SeatRequest[];
  commitment: string | null;
  guided: boolean;
  course: "cacho" | "own_cup" | "whole_table" | null;
  damaged: boolean;
  has_coach: boolean;
  helped: boolean;
  client: string;
  rules: Record<string, number | boolean | string>;
  calls: string[];
  has_box: boolean;
  seats: number[];
  seating: [number, number][][];
  round: number;
  turn: number | null;
  winner: number | null;
  dice: number[];
  places: (number | null)[];
  dropped: number[];
  won: number[];
  box: number;
  polite: boolean;
  wild: boolean;
  ceiling: number;
  direction: number;
  round_kind: string | null;
  moves: [number, string][];
  moved_by: ("clock" | "stand_in" | null)[];
  claim: Claim | null;
  counting: number[];
  tallies: Tally[];
  last_reveal: Reveal | null;
  last_reveal_by: ("clock" | "stand_in" | null)[];
  counted: number[][];
  reads: SideCall[];
  before: Before | null;
  me: number | null;
  you: number | null;
  can_resume: boolean;
  can_hurry: boolean;
  can_read: boolean;
  my_read: boolean | null;
  cup: number[];
  seen: number[][];
  legal: string[];
  parry_wins_die: boolean;
  parry_wins_if_doubted: boolean;
  hint: number | null;
  cue: string | null;
  lesson: string | null;
}

export interface Player {
  id: number;
  name: string;
  bot: string | null;
  present: boolean;
  stand_in: "absent" | "away" | "left" | "returning" | null;
  wins: number;
  program: boolean;
  phone: number | null;
  tonight: boolean;
  style: string | null;
  known: boolean;
}

export interface Settings {
  rules: Record<string, number | boolean | string>;
  roll_seats: boolean;
  wait: number | null;
  clock: number | null;
  hints: boolean;
  locked: boolean;
  speed: "fast" | "normal" | "relaxed";
  side_calls: boolean;
  name: string | null;
  address: string | null;
}

export interface Countdown {
  kind: "absent" | "clock" | "host" | "reveal" | "seating";
  ms_left: number;
  ms_total: number;
}

export interface SeatRequest {
  id: number;
  player: number;
  also: number[];
  answerers: number[];
  line: boolean;
}

export interface Claim {
  bid: Bid;
  seat: number;
  parry: boolean;
  paso?: boolean;
}

export interface Bid {
  count: number;
  face: number;
}

export interface Tally {
  true_claims: number;
  false_claims: number;
  right_doubts: number;
  wrong_doubts: number;
}

export interface Reveal {
  round: number;
  caller: number;
  call: "doubt" | "parry" | "calza" | "paso" | "reverse" | "open" | "closed";
  claim: Claim;
  wild: boolean;
  cups: number[][];
  found: number;
  true: boolean;
  right: boolean;
  loser: number | null;
  gainer: number | null;
  out: number | null;
  dice: number[];
}

export interface SideCall {
  player: number;
  true: boolean;
  right: boolean;
}

export interface Before {
  dice: number[];
  won: number[];
  box: number;
  polite: boolean;
  ceiling: number;
  moves: [number, string][];
  moved_by: ("clock" | "stand_in" | null)[];
  counting: number[];
  tallies: Tally[];
  last_reveal: Reveal | null;
  counted: number[][];
  direction: number;
  round_kind: string | null;
  cup: number[];
  seen: number[][];
}

export interface Error {
  type: "error";
  code: string;
  message: string;
}

export interface Pong {
  type: "pong";
}

export interface Reaction {
  type: "reaction";
  player: number;
  emote: "clap" | "cry" | "laugh" | "suspicious" | "think" | "wow";
}

export interface SideCallNoted {
  type: "read_noted";
}

export interface Coached {
  type: "coached";
  step: number;
  answer: Answer;
}

export interface Answer {
  exact: boolean;
  moves: WeighedMove[];
  best: string;
  claim_true: number | null;
  other_counts: number[];
  other_cups: [number[], number][];
}

export interface WeighedMove {
  move: string;
  win: number;
  loss: number;
  right: boolean;
  mix: number;
  reason: Reason;
}

export interface Reason {
  code: "all_short" | "backed_bluff" | "beyond_cup" | "beyond_table" | "bluff_parry" | "bluff_paso" | "closed_view" | "cornered" | "crowd_doubt" | "doubt_ends" | "doubt_now" | "early_paso" | "easy_to_answer" | "empty_doubt" | "exact" | "false_bid" | "false_parry" | "false_paso" | "far_fetched" | "forced_claim" | "free_reverse" | "gives_away" | "hard_to_answer" | "idle_parry" | "in_sight" | "jumped_claim" | "last_raise" | "least_bluff" | "let_off" | "more_to_spare" | "must_bluff" | "needless_bluff" | "needless_doubt" | "needs_more" | "no_reserve" | "no_safe_raise" | "only_move" | "open_view" | "opening_claim" | "ordinary_claim" | "other_enough" | "other_short" | "overbid" | "pays_parry" | "raise_returns" | "rare_claim" | "rare_parry" | "rare_paso" | "reserve" | "seldom_exact" | "short_too" | "sound_bluff" | "still_bluff" | "sum_backed" | "sum_enough" | "sum_near" | "sum_short" | "sure_bid" | "table_bluff" | "their_face" | "timid" | "too_high" | "true_bid" | "true_parry" | "true_paso" | "unbeatable" | "unheard_face" | "wild_bluff" | "winning_bluff" | "winning_parry" | "wins_nothing" | "within_sum" | "worth_doubting" | "wrong_face";
  move: string;
  other: string;
  held: number;
  other_held: number;
  needed: number;
  dice: number;
  players: number;
  one_in: number;
  usual: number;
  said: string[];
  chance: number;
  other_chance: number;
  better: Reason | null;
}

export interface Odds {
  type: "odds";
  step: number;
  chance: number;
}

export interface Contributed {
  type: "contributed";
  commitment: string;
  contribution: string;
}

export interface SeatGranted {
  type: "seat_granted";
  token: string;
  also: string[];
}

export interface SeatReturned {
  type: "seat_returned";
  player: number;
  by: number;
}

export interface TableOpened {
  code: string;
  token: string | null;
}

export interface PlayerJoined {
  token: string;
}

export interface TableSummary {
  code: string;
  phase: "lobby" | "over" | "playing";
  rules: Record<string, number | boolean | string>;
  names: string[];
  locked: boolean;
  full: boolean;
  join_url: string;
  addresses: Address[];
  name: string | null;
  away: string[];
  game: number;
  started: number;
  round: number;
  dice: number[];
}

export interface Address {
  host: string;
  adapter: string;
}

export interface PastGame {
  number: number;
  players: string[];
  winner: number | null;
  ended: number;
  helped: boolean;
}

export interface Refused {
  error: Problem;
}

export interface Problem {
  code: string;
  message: string;
  round?: number | null;
  move?: number | null;
  taken?: string | null;
  name?: string | null;
}

export interface SeatPass {
  url: string;
  qr: string;
  seconds: number;
}

export interface Standings {
  players: Standing[];
  games: number;
  best_nose: number | null;
  boldest_bluffer: number | null;
  evening: Evening | null;
  recent: Result[];
}

export interface Evening {
  players: Standing[];
  games: number;
  best_nose: number | null;
  boldest_bluffer: number | null;
  ended: number;
  tonight: boolean;
}

export interface Result {
  number: number;
  ended: number;
  preset: string;
  places: Placing[];
  best_nose: BestNose | null;
}

export interface Placing {
  name: string;
  bot: string | null;
  seat: number;
  place: number;
  line: number | null;
  rating: number | null;
  rating_change: number | null;
}

export interface BestNose {
  name: string;
  score: number;
  calls: number;
  right: number;
}

export interface Proof {
  seed: string;
  commitment: string;
  contributions: string[];
  order: string[];
  roll_seats: boolean;
}

export interface Exercise {
  drill: Drill;
  puzzle: Puzzle;
}

export interface Drill {
  game: string;
  theme: string;
  level: number;
  seed: number;
}

export interface Puzzle {
  situation: Situation;
  answer: Answer;
  noted: string[];
}

export interface Situation {
  rules: Record<string, number | boolean | string>;
  calls: string[];
  has_box: boolean;
  you: number;
  round: number;
  dice: number[];
  won: number[];
  box: number;
  polite: boolean;
  wild: boolean;
  ceiling: number;
  direction: number;
  round_kind: string | null;
  moves: [number, string][];
  claim: Claim | null;
  counting: number[];
  cup: number[];
  seen: number[][];
  legal: string[];
  parry_wins_die: boolean;
  parry_wins_if_doubted: boolean;
}

export interface Offer {
  games: SolvedGame[];
  levels: number;
}

export interface SolvedGame {
  name: string;
  rules: Record<string, number | boolean | string>;
  themes: ("bluffing" | "doubting" | "opening" | "parrying" | "polite")[];
}

export interface Review {
  rules: Record<string, number | boolean | string>;
  players: PlayerReview[];
  winner: number | null;
  rounds: RoundReview[];
  moments: Moment[];
  moves: number;
  advised: number;
  calls: string[];
  noses: Nose[];
  fooled: Fooled[];
  helped: boolean;
  staged: number;
}

export interface PlayerReview {
  name: string;
  place: number | null;
  claims: number;
  bluffs: number;
  bluffs_unpunished: number;
  doubts: number;
  doubts_right: number;
  parry_dice: number;
  mistakes: number;
  luck: number;
  accuracy: number | null;
  decisions: number;
  costliest: Decision[];
  unlucky: number;
  bot: string | null;
  colour: number | null;
  takeaway: Takeaway | null;
  habits: (["bids_high" | "bids_low" | "bluffs_often" | "bluffs_seldom" | "calls_calza" | "doubts_early" | "doubts_late" | "misses_parries", number])[];
}

export interface Decision {
  round: number;
  move: number;
  puzzle: Puzzle;
}

export interface Takeaway {
  kind: "bids_high" | "bids_low" | "bluffs_often" | "bluffs_seldom" | "calls_calza" | "doubts_early" | "doubts_late" | "misses_parries" | "bad_dice" | "close_calls" | "good_dice" | "slip" | "sound" | "well_won";
  times: number;
}

export interface RoundReview {
  cups: number[][];
  polite: boolean;
  wild: boolean;
  moves: MoveReview[];
  loser: number | null;
  dice: number[];
  chances: number[];
  solved: boolean;
}

export interface MoveReview {
  seat: number;
  move: string;
  bid: string;
  true: boolean;
  found: number;
  counted: [number, number][];
  about: number | null;
  reveals: boolean;
  odds: number;
  faced: number | null;
  won_die: boolean;
  advice: Advice | null;
  bluff: boolean;
  judged: boolean;
}

export interface Advice {
  source: "estimate" | "solution";
  verdict: "best" | "mistake" | "risky" | "sound";
  choices: Choice[];
  loss: number;
  better: string;
  win: number;
  claim_true: number | null;
  reason: Reason | null;
  habit: "bids_high" | "bids_low" | "bluffs_often" | "bluffs_seldom" | "calls_calza" | "doubts_early" | "doubts_late" | "misses_parries" | null;
}

export interface Choice {
  move: string;
  percent: number;
}

export interface Moment {
  kind: "bluff" | "final" | "lead" | "mistake" | "parry" | "swing";
  round: number;
  move: number;
  seat: number;
}

export interface Nose {
  name: string;
  seat: number | null;
  calls: number;
  right: number;
  lies_spotted: number;
  score: number;
}

export interface Fooled {
  by: number;
  name: string;
  seat: number | null;
  times: number;
}

export type Command = Hello | Ping | Play | MakeSideCall | Hurry | AskCoach | AskOdds | AddBot | Remove | Arrange | Configure | HandHost | ClearSpectators | Start | Pause | Resume | Stop | Leave | Rename | HandToBot | TakeBack | Skip | React | AskSeat | AnswerRequest | Contribute;

export type Reply = State | Error | Pong | Reaction | SideCallNoted | Coached | Odds | Contributed | SeatGranted | SeatReturned;

export type BookOrder = RenameLine | MergeLines | StrikeGame | EnterGame | NewSeason | DeleteTable;

export type Order = AddNames | RenamePlayer | SetAway | DropPlayer | ForgetPhone | ChangePlan | TakeRoundBack | NextNight | UseCups | TapOut | SetResult | StartTable | EndTable;

export const SEAT_LOST = 4001;

export const TOO_MANY_TABS = 1013;

export const CHARACTERS = {"Llama": "trusting", "Cóndor": "suspicious", "Puma": "parrying", "Zorro": "sly", "Tucán": "superstitious", "Jaguar": "bold", "Vicuña": "cautious", "Tapir": "honest"} as const;

// Each option's default comes first.

export const PRESETS = {"dudo": {"own_cup": true, "options": {"dice": [5, 1, 2, 3, 4, 6, 7, 8, 9, 10], "supply": ["capped", "box", "unlimited"], "parry_aces": ["must", "may"]}}, "perudo": {"own_cup": false, "options": {"dice": [5, 1, 2, 3, 4, 6, 7, 8, 9, 10], "calza": [true, false], "palifico": [true, false], "calza_by": ["turn", "others"], "polite_face": ["fixed", "one_die"]}}, "cacho": {"own_cup": false, "options": {"dice": [5, 1, 2, 3, 4, 6, 7, 8, 9, 10], "calza": [true, false], "paso": [true, false], "obligar": [true, false], "to_aces": ["half", "over_half"], "polite_face": ["fixed", "one_die"]}}, "liars": {"own_cup": false, "options": {"dice": [5, 1, 2, 3, 4, 6, 7, 8, 9, 10], "aces": ["wild", "high", "plain"]}}} as const;
