import { Accordion, AccordionItem, TextLink } from '@app/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../paths.ts';
import { useSite } from '../../site/use-site.ts';
import { HomeSection } from './home-section.tsx';

function brokersAnswer(brokers: readonly string[] | undefined): string {
  if (!brokers) return 'For now, signals are sent for one broker only. Ask support which.';
  const supported = new Intl.ListFormat('en-GB').format(brokers);
  return `We support ${supported}. For now, signals are sent for ${brokers[0]} only.`;
}

export function Faq(): ReactElement {
  const answers = {
    'Will I make money?':
      'Nobody can promise that, and we do not. Signals can be wrong, and a run of losses can take your whole balance. The tracker shows what such a run would cost, but it cannot improve the odds of a trade.',
    'How do signals reach me, and how often?':
      'Through a private channel in a messaging app, almost every minute. You do not need to follow them all: take as many as your plan for the day calls for.',
    'Which brokers are supported?': brokersAnswer(useSite().site?.brokers),
    'Does the tracker trade for me?':
      'No. It has no connection to your broker and never holds your money. It tells you the next stake, you place the trade, and you mark the result.',
    'I am a beginner. Where do I start?':
      'With the tutorials: they cover setting up a broker and using the tracker, with two demonstrations. Practise on a demo account before you stake real money, and check that this kind of trading is allowed where you live.',
    'How do I pay, and does a plan renew?':
      'Pay once by card for a set number of days. Nothing renews by itself, and buying early adds to the days you have left. To pay with crypto, contact support on the messaging app and send a screenshot of the payment.',
    'How do I get help?':
      'Support answers seven days a week, in the messaging group and by e-mail.',
  };
  return (
    <HomeSection
      beside
      title="Frequently asked questions"
      lead={
        <p>
          If yours is not here,{' '}
          <TextLink asChild>
            <Link to={paths.contact}>ask us</Link>
          </TextLink>{' '}
          before you buy.
        </p>
      }
    >
      <Accordion>
        {Object.entries(answers).map(([question, answer]) => (
          <AccordionItem key={question} value={question} title={question}>
            {answer}
          </AccordionItem>
        ))}
      </Accordion>
    </HomeSection>
  );
}
