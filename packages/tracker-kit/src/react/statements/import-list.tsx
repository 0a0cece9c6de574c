import { Button, Card, Item, ItemList } from '@app/ui';
import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDate, localDate } from '../../dates.ts';
import { brokerName } from '../../statements/formats.ts';
import { useMoney } from '../currency.tsx';
import { dateSpan } from './date-span.ts';
import { t } from './messages.ts';

export interface ListedImport {
  id: string;
  broker: string;
  file_name: string | null;
  /** An ISO instant. */
  created_at: string;
  first_date: string;
  last_date: string;
  added: number;
  added_net: string;
  /** Marks that were corrected or removed. */
  changed: number;
  is_half_undone: boolean;
}

export interface ImportListProps {
  /** Newest first. Nothing is drawn without one. */
  imports: readonly ListedImport[];
  onUndo: (listed: ListedImport) => void;
}

/** An account's imports, each with its Undo. */
export function ImportList({ imports, onUndo }: ImportListProps): ReactElement | null {
  const money = useMoney();
  if (imports.length === 0) return null;
  return (
    <Card flush title={t('list.title')}>
      <ItemList>
        {imports.map((listed) => {
          const { added, changed, file_name: file } = listed;
          const broker = brokerName(listed.broker);
          const dates = dateSpan(listed.first_date, listed.last_date);
          const date = formatDate(localDate(new Date(listed.created_at)));
          return (
            <Item
              key={listed.id}
              title={t('list.name', { broker, dates })}
              description={
                <>
                  <span className="tk:block">
                    {t('list.added', { added, net: money(listed.added_net, { signed: true }) })}
                  </span>
                  {changed > 0 && (
                    <span className="tk:block">{t('list.changed', { changed })}</span>
                  )}
                </>
              }
              note={file ? t('list.madeFrom', { date, file }) : t('list.made', { date })}
              warning={listed.is_half_undone && t('list.halfUndone')}
              actions={
                <Button
                  variant="ghost"
                  size="sm"
                  aria-label={t('list.undoOf', { broker, dates })}
                  onClick={() => onUndo(listed)}
                >
                  <Undo2 />
                  {t('list.undo')}
                </Button>
              }
            />
          );
        })}
      </ItemList>
    </Card>
  );
}
