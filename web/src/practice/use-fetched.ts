import { get } from "../protocol/api";
import { useReply } from "../protocol/use-reply";

let ahead: { path: string; reply: Promise<unknown> } | undefined;

/** Asks now for what will be wanted next, while an answer is being read. */
export function fetchAhead(path: string): void {
  ahead = { path, reply: get(path).catch(() => null) };
}

/** The reply to `path`, or the code of the problem. Nothing is asked for a null. */
export function useFetched<T>(path: string | null) {
  const ask = async (path: string, unwanted: AbortSignal) => {
    const early = ahead?.path === path ? await (ahead.reply as Promise<T | null>) : null;
    return { path, body: early ?? (await get<T>(path, unwanted)) };
  };
  const { reply, ...rest } = useReply((unwanted) => (path ? ask(path, unwanted) : null), [path]);
  return { ...rest, reply: reply?.path === path ? reply.body : undefined };
}
