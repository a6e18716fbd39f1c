/** Parts of the app whose code, styles and words come when first shown, to keep the first page
 * light. `words` are files of words/en/later/. */

import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PendingPage, Waiting } from "../controls/message-page";
import { Pending } from "../controls/pending";
import { bringWords } from "../words";
import { useInterval } from "./events";
import { reloadForMissingFile, reloadIfServed } from "./upgrade";

/** A browser remembers a failed import until the page is loaded again. */
const UNFETCHED = { problem: "offline", retry: reloadIfServed };

const Unfetched = () => <Pending {...UNFETCHED} />;

/** It comes back by itself when the server does. */
function UnfetchedPage() {
  useInterval(4_000, reloadForMissingFile);
  return <PendingPage title="Dudo" {...UNFETCHED} />;
}

const lazyBehind =
  (Meanwhile: FunctionComponent, Failed: FunctionComponent) =>
  <Props extends object>(load: () => Promise<FunctionComponent<Props>>, ...words: string[]) => {
    const shown = signal<FunctionComponent<Props>>(Meanwhile);
    const bring = async () => {
      const all = Promise.all([load(), words.length && bringWords(...words)]);
      [shown.value] = await all.catch(() => [Failed] as const);
    };
    return (props: Props) => {
      useLayoutEffect(() => void bring(), []);
      const Shown = shown.value;
      return <Shown {...props} />;
    };
  };

export const lazy = lazyBehind(() => null, Unfetched);
export const lazySheet = lazyBehind(() => <Pending />, Unfetched);
export const lazyPage = lazyBehind(() => <Waiting />, UnfetchedPage);
