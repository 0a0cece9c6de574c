import { formatList } from '@app/messages/formats';
import { Badge, Button, TextCard, toast } from '@app/ui';
import type { ReactElement } from 'react';
import { setStaffRule, useStaffRule } from '../../../api/resources/admin-second-factor.ts';
import { useAction } from '../../../api/use-action.ts';
import { paths } from '../../../paths.ts';
import { LinkButton } from '../../../site/links.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { t } from './messages.ts';

export function StaffRuleCard(): ReactElement {
  const read = useStaffRule();
  const [toggle, busy] = useAction(async () => {
    const reply = await setStaffRule(!read.data?.data.is_required);
    await read.mutate(reply, { revalidate: false });
    toast.success(reply.message);
  });

  return (
    <Loaded read={read} failure={t('failure')} cards={1}>
      {({ is_required, has_own, without }) => {
        const values = { count: without.length, without: formatList(without) };
        return (
          <TextCard
            title={t('title')}
            text={
              has_own ? t(is_required ? 'requiredText' : 'optionalText', values) : t('ownFirst')
            }
            actions={
              <Badge tone={is_required ? 'accent' : 'warning'}>
                {t(is_required ? 'required' : 'optional')}
              </Badge>
            }
          >
            {has_own ? (
              // The second half of a double tap would undo the first.
              <Button
                variant="secondary"
                loading={busy}
                onClick={({ detail }) => detail < 2 && toggle()}
              >
                {t(is_required ? 'relax' : 'require')}
              </Button>
            ) : (
              <LinkButton to={paths.profile} variant="secondary">
                {t('addOwn')}
              </LinkButton>
            )}
          </TextCard>
        );
      }}
    </Loaded>
  );
}
