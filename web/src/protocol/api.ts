import type {
  NewTable,
  PastGame,
  PlayerJoined,
  Refused,
  TableOpened,
  TableSummary,
} from "./generated";
import { type Ask, transport } from "./transport";

/** A request that failed. `code` is the server's, or "offline" when nothing answered. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = "",
    /** Where in a record the fault lies, which seat has the name, or which name of a list is at fault. */
    readonly place: Partial<Pick<Refused["error"], "round" | "move" | "taken" | "name">> = {},
  ) {
    super(message);
  }
}

export const codeOf = (error: unknown) => (error instanceof Refusal ? error.code : "server_fault");

/** Whether the same request may well succeed a little later. */
export const isPassing = (code: string) =>
  ["offline", "proxy_busy", "rate_limited", "not_saved", "server_fault"].includes(code);

/** What an answer means that has no body of ours, and so came from a proxy. */
const FROM_A_PROXY: Record<number, string> = { 413: "too_large", 429: "proxy_busy" };

function parsed<T>(text = ""): T | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function textOf(ask: Ask): Promise<string> {
  const reply = await transport.request(ask).catch(() => null);
  if (reply && reply.status < 300) return reply.body;
  const problem = parsed<Refused>(reply?.body)?.error;
  const code = problem?.code ?? FROM_A_PROXY[reply?.status ?? 0] ?? "offline";
  throw new Refusal(code, problem?.message, problem);
}

async function jsonOf<T>(ask: Ask): Promise<T> {
  const reply = parsed<T>(await textOf(ask));
  // A network's sign-in page answers for every address.
  if (!reply) throw new Refusal("offline");
  return reply;
}

export const get = <T>(path: string, signal?: AbortSignal) =>
  jsonOf<T>({ method: "GET", path: `api/${path}`, signal });

export const post = <T>(path: string, sent: object, signal?: AbortSignal) => {
  const body = sent instanceof Blob ? sent : JSON.stringify(sent);
  return jsonOf<T>({ method: "POST", path: `api/${path}`, body, signal });
};

/** A picture or a file, as it was sent. */
export const getText = (path: string) => textOf({ method: "GET", path: `api/${path}` });

export const openTable = (table: NewTable) => post<TableOpened>("tables", table);
export const tableSummary = (code: string) => get<TableSummary>(`tables/${code}`);
export const pastGames = (code: string) => get<PastGame[]>(`tables/${code}/games`);
export const joinTable = (code: string, name: string, token?: string | null) =>
  post<PlayerJoined>(`tables/${code}/players`, { name, token });

export const serverAnswers = () =>
  textOf({ method: "GET", path: "healthz" }).then(
    () => true,
    () => false,
  );
