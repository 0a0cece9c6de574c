import { Button, TextCard } from '@app/ui';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../claims/messages.ts';
import { paths } from '../../paths.ts';

export function PurchasesCard(): ReactElement {
  return (
    <TextCard title={t('purchases')} text={t('purchases.text')}>
      <Button asChild variant="secondary">
        <Link to={paths.purchases}>
          <ReceiptText />
          {t('purchases.open')}
        </Link>
      </Button>
    </TextCard>
  );
}
