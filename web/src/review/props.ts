import type { MovedBy } from "../play/actor";
import type { Review } from "../protocol/generated";
import type { Face } from "../protocol/reading";
import type { Person } from "../words";

/** A review, and who sat in each of its seats. */
export interface ReviewProps {
  review: Review;
  at: (seat: number) => Face;
  /** The seats that were played from this device. */
  own: number[];
  /** "You", on a device that had just that seat. */
  person: (seat: number) => Person;
  /** Per round and move. */
  by: MovedBy[][];
}
