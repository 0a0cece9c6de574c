import type { StaffMember } from '@app/api/contract';
import { Badge, Button, CellText, TableCard } from '@app/ui';
import type { ReactElement } from 'react';
import { fullName, useUser } from '../../../session/use-user.ts';
import { t } from './messages.ts';

interface PeopleCardProps {
  people: StaffMember[];
  onChange: (person: StaffMember) => void;
  onRemove: (person: StaffMember) => void;
}

export function PeopleCard({ people, onChange, onRemove }: PeopleCardProps): ReactElement {
  const { email: own } = useUser();
  return (
    <TableCard
      title={t('people')}
      description={t('people.description')}
      rows={people}
      rowKey={({ email }) => email}
      empty={null}
      columns={[
        {
          header: t('name'),
          cell: (person) => (
            <CellText
              tone="strong"
              detail={person.email}
              badges={
                <>
                  {person.email === own && <Badge>{t('you')}</Badge>}
                  {person.is_banned && <Badge tone="warning">{t('banned')}</Badge>}
                </>
              }
            >
              <bdi>{fullName(person)}</bdi>
            </CellText>
          ),
        },
        {
          header: t('role'),
          cell: ({ role }) => (
            <Badge tone={role === 'owner' ? 'accent' : 'neutral'}>{t(`role.${role}`)}</Badge>
          ),
        },
        {
          header: t('action'),
          className: 'w-px',
          onPhone: 'action',
          cell: (person) =>
            person.is_fixed ? (
              <CellText tone="muted">{t('fixed')}</CellText>
            ) : (
              <div className="flex gap-2">
                <Button
                  variant="secondary"
                  size="sm"
                  aria-label={t('change.for', { email: person.email })}
                  onClick={() => onChange(person)}
                >
                  {t('change')}
                </Button>
                <Button
                  variant="ghost"
                  size="sm"
                  aria-label={t('remove.for', { email: person.email })}
                  onClick={() => onRemove(person)}
                >
                  {t('remove')}
                </Button>
              </div>
            ),
        },
      ]}
    />
  );
}
