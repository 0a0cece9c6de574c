import { createContext } from 'react';

interface CardState {
  titleId?: string;
  headingLevel: 2 | 3 | 4;
  flush: boolean;
  /** Whether the card drew a header from its own props. */
  hasHeader: boolean;
  /** A `CardTitle` reports itself, so that the card never points at a name that is not there. */
  onTitled?: (titled: boolean) => void;
}

export const CardContext = /* @__PURE__ */ createContext<CardState>({
  headingLevel: 2,
  flush: false,
  hasHeader: false,
});
