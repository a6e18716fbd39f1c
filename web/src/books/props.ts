import type { BookOrder, Books, State } from "../protocol/generated";

/** What every part of the books is given. */
export interface BookProps {
  books: Books;
  state: State;
  /** Throws a `Refusal`. */
  send: (order: BookOrder) => Promise<void>;
  /** Whether it was carried out. If not, the reader is told why. */
  give: (order: BookOrder) => Promise<boolean>;
  back: () => void;
}
