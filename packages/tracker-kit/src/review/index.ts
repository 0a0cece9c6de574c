export { DIMENSIONS, TRADE_FILTERS, tradeMatcher, type TradeFilter } from './groups.ts';
export { listedTrade, type ListedTrade } from './listed-trade.ts';
export { figuresOf, Reviewer, totalOf, type DayFigures, type Review } from './review.ts';
export { LAPSES, reviewedTrades } from './reviewed-trades.ts';
