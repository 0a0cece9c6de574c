import type { ReactElement } from 'react';
import { Closing } from './closing.tsx';
import { ExampleRisk } from './example-risk.tsx';
import { Faq } from './faq.tsx';
import { WelcomeVideo } from './welcome-video.tsx';

export default function LowerSections(): ReactElement {
  return (
    <>
      <ExampleRisk />
      <WelcomeVideo />
      <Faq />
      <Closing />
    </>
  );
}
