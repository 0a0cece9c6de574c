import { Accordion, AccordionItem, SiteSection } from '@app/ui';
import type { ReactElement } from 'react';
import { useSite } from '../../../api/resources/site.ts';
import { paths } from '../../../paths.ts';
import { linkTo } from '../../../site/links.tsx';
import { t } from './messages.ts';

const TOPICS = ['money', 'signals', 'brokers', 'automatic', 'beginner', 'paying', 'help'] as const;

export function Faq(): ReactElement {
  const brokers = useSite().site?.brokers ?? [];
  const [first] = brokers;
  const answer = (topic: (typeof TOPICS)[number]): string =>
    topic === 'brokers' && first
      ? t('brokersNamed', { brokers: new Intl.ListFormat('en-GB').format(brokers), first })
      : t(`${topic}Answer`);
  return (
    <SiteSection beside title={t('faqTitle')} lead={t.rich('faqLead', linkTo(paths.contact))}>
      <Accordion>
        {TOPICS.map((topic) => (
          <AccordionItem key={topic} value={topic} title={t(`${topic}Question`)}>
            {answer(topic)}
          </AccordionItem>
        ))}
      </Accordion>
    </SiteSection>
  );
}
