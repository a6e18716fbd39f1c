import { useEffect, useState } from "preact/hooks";
import { codeOf, isPassing } from "./api";

/** Asks the host whenever `when` changes, and keeps the last reply meanwhile. `problem` is the code
 * of a refusal. With `againAfter` milliseconds, one that may pass is tried again by itself. */
export function useReply<T>(
  ask: (unwanted: AbortSignal) => Promise<T> | null,
  when: unknown[],
  againAfter?: number,
) {
  const [attempt, setAttempt] = useState(0);
  const [got, setGot] = useState<{ reply?: T; problem?: string }>({});
  useEffect(() => {
    const asking = new AbortController();
    let timer: number | undefined;
    ask(asking.signal)?.then(
      (reply) => asking.signal.aborted || setGot({ reply }),
      (error) => {
        if (asking.signal.aborted) return;
        const problem = codeOf(error);
        setGot({ reply: got.reply, problem });
        if (againAfter && isPassing(problem))
          timer = setTimeout(setAttempt, againAfter, attempt + 1);
      },
    );
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, [...when, attempt]);
  const retry = () => {
    setGot({});
    setAttempt(attempt + 1);
  };
  return { ...got, retry, setReply: (reply: T) => setGot({ reply }) };
}
