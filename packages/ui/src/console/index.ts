export { CardSkeletons, type CardSkeletonsProps } from './card-skeletons.tsx';
export { CellText, type CellTextProps } from './cell-text.tsx';
export { FormFrame, type FormFrameProps } from './form-frame.tsx';
export { ItemActions, type ItemActionsProps } from './item-actions.tsx';
export { Item, ItemList, type ItemListProps, type ItemProps } from './item-list.tsx';
export { PageFrame, type PageFrameProps } from './page-frame.tsx';
export { ReceivedMessage, type ReceivedMessageProps } from './received-message.tsx';
export { StatGrid, type StatGridItem, type StatGridProps } from './stat-grid.tsx';
export { SummaryCard, type SummaryCardProps } from './summary-card.tsx';
export { TableCard, type TableCardProps } from './table-card.tsx';
export { TableFilter, type TableFilterProps } from './table-filter.tsx';
export {
  TranslationBadge,
  TranslationField,
  type TranslationBadgeProps,
  type TranslationFieldProps,
} from './translation-field.tsx';
