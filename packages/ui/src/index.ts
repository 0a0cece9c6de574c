export { Button, type ButtonProps } from './actions/button.tsx';
export { Chip, ChipGroup, type ChipGroupProps, type ChipProps } from './actions/chip.tsx';
export { TextLink, type TextLinkProps } from './actions/text-link.tsx';
export { LanguageSwitch, type LanguageSwitchProps } from './actions/language-switch.tsx';
export { ThemeSwitch, type Theme, type ThemeSwitchProps } from './actions/theme-switch.tsx';

export { BarList, type Bar, type BarListProps } from './charts/bar-list.tsx';
export { ColumnChart, type ChartColumn, type ColumnChartProps } from './charts/column-chart.tsx';

export * from './console/index.ts';

export {
  Accordion,
  AccordionItem,
  type AccordionItemProps,
  type AccordionProps,
} from './display/accordion.tsx';
export { Avatar, type AvatarProps } from './display/avatar.tsx';
export { Badge, type BadgeProps } from './display/badge.tsx';
export { Card, type CardProps } from './display/card.tsx';
export {
  CardContent,
  CardDescription,
  CardFooter,
  CardHeader,
  CardTitle,
  type CardHeaderProps,
} from './display/card-parts.tsx';
export { DataTable, type DataTableProps, type DataTableQuery } from './display/data-table.tsx';
export { Logo, type LogoProps } from './display/logo.tsx';
export { PlanCard, PlanCardSkeleton, PlanGrid, type PlanCardProps } from './display/plan-card.tsx';
export { QrCode, type QrCodeProps } from './display/qr-code.tsx';
export { Stat, type StatProps } from './display/stat.tsx';
export {
  Table,
  TableBody,
  TableCell,
  TableFooter,
  TableHead,
  TableHeader,
  TableRow,
  type TableCellProps,
  type TableHeadProps,
  type TableProps,
  type TableRowProps,
} from './display/table.tsx';
export type { DataTableColumn } from './display/table-columns.tsx';
export { VideoFrame, type VideoFrameProps } from './display/video-frame.tsx';

export { Alert, type AlertProps } from './feedback/alert.tsx';
export { EmptyState, type EmptyStateProps } from './feedback/empty-state.tsx';
export { LoadingOverlay, type LoadingOverlayProps } from './feedback/loading-overlay.tsx';
export { ProgressBar, type ProgressBarProps } from './feedback/progress-bar.tsx';
export { Skeleton } from './feedback/skeleton.tsx';
export { Spinner, type SpinnerProps } from './feedback/spinner.tsx';
export type { Status } from './feedback/status.ts';
export { toast } from './feedback/toast.ts';
export type { ToastOptions } from './feedback/toast-types.ts';
export { Toaster, type ToasterProps } from './feedback/toaster.tsx';

export { Checkbox, type CheckboxProps } from './forms/checkbox.tsx';
export { DatePicker, type DatePickerProps } from './forms/date-picker.tsx';
export { OtpInput, type OtpInputProps } from './forms/otp-input.tsx';
export { PasswordField, type PasswordFieldProps } from './forms/password-field.tsx';
export { SecretList, type SecretListProps } from './forms/secret-list.tsx';
export {
  SegmentedControl,
  type SegmentedControlProps,
  type SegmentedOption,
} from './forms/segmented-control.tsx';
export { Select, type SelectOption, type SelectProps } from './forms/select.tsx';
export { TextArea, type TextAreaProps } from './forms/text-area.tsx';
export { TextField, type TextFieldProps } from './forms/text-field.tsx';

export { AppShell, type AppShellProps } from './layout/app-shell.tsx';
export { AuthLayout, type AuthLayoutProps } from './layout/auth-layout.tsx';
export { PageHeader, type PageHeaderProps } from './layout/page-header.tsx';
export { SiteFooter, type SiteFooterProps } from './layout/site-footer.tsx';
export { SiteHeader, type SiteHeaderProps } from './layout/site-header.tsx';

export type { BottomBarItem } from './navigation/bottom-bar.tsx';
export { Breadcrumb, type BreadcrumbProps } from './navigation/breadcrumb.tsx';
export type { LinkComponent, LinkProps, NavLink } from './navigation/link.tsx';
export { Sidebar, type SidebarProps } from './navigation/sidebar.tsx';
export type { SidebarItem } from './navigation/sidebar-nav.tsx';

export { ConfirmDialog, type ConfirmDialogProps } from './overlays/confirm-dialog.tsx';
export { Dialog, DialogClose, DialogFooter, type DialogProps } from './overlays/dialog.tsx';
export {
  Menu,
  MenuItem,
  MenuLabel,
  MenuSeparator,
  type MenuItemProps,
  type MenuProps,
} from './overlays/menu.tsx';
export { Tooltip, type TooltipProps } from './overlays/tooltip.tsx';
export { UserMenu, type UserMenuProps } from './overlays/user-menu.tsx';

export { CopyField, type CopyFieldProps } from './payments/copy-field.tsx';
export { PaymentDetails, type PaymentDetailsProps } from './payments/payment-details.tsx';

export * from './site/index.ts';

export { LocaleProvider, type Locale, type LocaleProviderProps } from './text/locale-provider.tsx';
