import { DEFAULT_WIN_PERCENT, formatAmount } from '@app/tracker-kit';
import { RiskPanel } from '@app/tracker-kit/react';
import { CallToAction, SiteSection, VideoFrame } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useWelcomeVideo } from '../../../api/resources/videos.ts';
import { useSteps } from '../../../site/after-paint.ts';
import { CallsToAction } from '../calls-to-action.tsx';
import { EXAMPLE_SETTINGS } from '../example-day.ts';
import { Faq } from './faq.tsx';
import { Features } from './features.tsx';
import { t } from './messages.ts';

function ExampleRisk(): ReactElement {
  const [winRate, setWinRate] = useState(DEFAULT_WIN_PERCENT);
  const note = t('riskNote', { balance: formatAmount(EXAMPLE_SETTINGS.init_balance) });
  return (
    <SiteSection beside title={t('riskTitle')} lead={t('riskLead')} note={note}>
      <RiskPanel settings={EXAMPLE_SETTINGS} winRate={winRate} onWinRateChange={setWinRate} />
    </SiteSection>
  );
}

export default function LowerSections(): ReactElement {
  const video = useWelcomeVideo();
  // A section to a frame, so that a press on the hero is not held up.
  const step = useSteps(1, 3);
  return (
    <>
      <Features />
      {step >= 2 && <ExampleRisk />}
      {step >= 3 && video && (
        <SiteSection beside title={t('welcomeTitle')} lead={t('welcomeLead')}>
          <VideoFrame
            title={t('welcomeVideo')}
            src={video.src}
            kind={video.kind}
            thumbnail={video.thumbnail ?? undefined}
          />
        </SiteSection>
      )}
      {step >= 3 && <Faq />}
      <CallToAction title={t('closingTitle')} lead={t('closingLead')} actions={<CallsToAction />} />
    </>
  );
}
