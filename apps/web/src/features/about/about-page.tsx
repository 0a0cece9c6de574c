import { Button, Card } from '@app/ui';
import { ArrowUpRight, ChevronDown, ChevronUp } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { SitePage } from '../../site/site-page.tsx';
import { useSite } from '../../site/use-site.ts';

const SHOWN_AT_FIRST = 2;

const MISSION = [
  'We run a signal programme for people who trade short-term markets, from their first week to their tenth year. It has three parts: signals in a private channel, video lessons, and a tracker that turns a balance and a target into a plan for the day.',
  'Our mission is to make trading a matter of procedure. The costliest decisions are often made in the minute after a loss, so we help you make them earlier: how much to stake, how many times to try, and when to stop.',
  'A signal is a suggestion, and some signals lose. We send them for one broker at a time, so that everyone is looking at the same prices. Whether to follow one is always your decision.',
  'The tracker does the arithmetic that is hard to do under pressure. It works out each stake to the cent, records what happened, and warns you before a stake would pass your stop loss or your balance.',
  'It also shows what the method costs. Raising the stake after a loss makes small wins frequent and large losses occasional, and it does not change the odds of any trade. You see the price of a losing run before you begin.',
  'The lessons start from the beginning: setting up a broker account, planning a day, and two demonstrations from the first stake to the last. Watch them in any order, as often as you like.',
  'We never hold your trading money and never place a trade for you. Your funds stay with your broker. You pay us for a set number of days, and nothing renews unless you choose it.',
  'Trading is not an income, and it does not suit everyone. Stake only what you can afford to lose, check that it is allowed where you live, and ask us anything before you pay. Support answers seven days a week.',
];

export default function AboutPage(): ReactElement {
  const { site } = useSite();
  const [expanded, setExpanded] = useState(false);
  const textId = useId();
  return (
    <SitePage
      title="Who We Are"
      description="A signal programme for traders who would rather follow a plan than a feeling."
    >
      <div className="grid items-start gap-x-16 gap-y-12 border-t border-border pt-8 md:pt-12 lg:grid-cols-3">
        <div className="flex max-w-2xl flex-col items-start gap-6 lg:col-span-2">
          <div id={textId} className="flex flex-col gap-5 text-base/7">
            {MISSION.slice(0, expanded ? undefined : SHOWN_AT_FIRST).map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </div>
          <Button
            variant="secondary"
            aria-expanded={expanded}
            aria-controls={textId}
            onClick={() => setExpanded(!expanded)}
          >
            {expanded ? 'Show Less' : 'Show More'}
            {expanded ? <ChevronUp /> : <ChevronDown />}
          </Button>
        </div>
        {site && (
          <Card
            title="Have a question?"
            description="Ask before you buy. Support answers seven days a week."
          >
            <Button asChild>
              <a href={site.messaging_channel_url} target="_blank" rel="noreferrer">
                Get in Touch
                <ArrowUpRight />
              </a>
            </Button>
          </Card>
        )}
      </div>
    </SitePage>
  );
}
