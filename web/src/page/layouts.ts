const WIDE = "(min-width: 940px) and (min-height: 480px) and (orientation: landscape)";

/** The kinds of screen that have a layout of their own. A style sheet says `@media (--wide)`. */
export const LAYOUTS = {
  /** Any screen that has room for two columns. */
  landscape: "(min-width: 620px) and (orientation: landscape)",
  /** A laptop or a television, with room for the oval table. */
  wide: WIDE,
  /** The narrowest of those. */
  tablet: `${WIDE} and (max-width: 1239px)`,
  /** A phone on its side: the table on the left, the hand on the right. */
  sideways:
    "(min-width: 620px) and (max-height: 479px), (min-width: 620px) and (max-width: 939px) and (orientation: landscape)",
  /** A small phone whose browser keeps its own bars on show. */
  small: "(max-width: 619px) and (max-height: 620px)",
};
