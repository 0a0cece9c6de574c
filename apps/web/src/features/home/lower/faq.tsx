import type { SitePage } from '@app/api/contract';
import { Accordion, AccordionItem, Markdown, markdownSections, SiteSection } from '@app/ui';
import type { ReactElement } from 'react';
import { useSitePage } from '../../../api/resources/site-pages.ts';
import { paths } from '../../../paths.ts';
import { linkTo } from '../../../site/links.tsx';
import { t } from './messages.ts';

function questions({ markdown }: SitePage): ReactElement {
  const sections = markdownSections(markdown);
  const lead = sections[0]?.title ? undefined : sections.shift();
  return (
    <>
      {lead && <Markdown text={lead.text} headingLevel={3} className="mb-6" />}
      <Accordion>
        {sections.map(({ title, text }, index) => (
          <AccordionItem key={index} value={String(index)} title={title}>
            <Markdown text={text} headingLevel={3} />
          </AccordionItem>
        ))}
      </Accordion>
    </>
  );
}

/** Until the questions have come, or if they cannot, it still says where to ask. */
export function Faq(): ReactElement {
  const page = useSitePage('faq').data?.data;
  return (
    <SiteSection beside title={t('faqTitle')} lead={t.rich('faqLead', linkTo(paths.contact))}>
      {page && questions(page)}
    </SiteSection>
  );
}
