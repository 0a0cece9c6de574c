import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react';

export type Status = 'info' | 'success' | 'warning' | 'error';

/** Each status has a shape as well as a colour. */
export const statusLook: Record<Status, { Icon: LucideIcon; text: string; tint: string }> = {
  info: { Icon: Info, text: 'ui:text-accent', tint: 'ui:border-accent/20 ui:bg-accent-soft' },
  success: { Icon: CircleCheck, text: 'ui:text-gain', tint: 'ui:border-gain/25 ui:bg-gain-soft' },
  warning: {
    Icon: TriangleAlert,
    text: 'ui:text-warning',
    tint: 'ui:border-warning/25 ui:bg-warning-soft',
  },
  error: { Icon: CircleAlert, text: 'ui:text-loss', tint: 'ui:border-loss/25 ui:bg-loss-soft' },
};
