export { LimitBadges, type LimitBadgesProps } from './limit-badges.tsx';
export { LimitBreaches, type LimitBreachesProps } from './limit-breaches.tsx';
export { LimitsDialog, type LimitsDialogProps } from './limits-dialog.tsx';
export { LimitsLine, type LimitsLineProps } from './limits-line.tsx';
export { wordLimitWarning, type WordedLimitWarning } from './word-limit-warning.ts';
