import type { WelcomeVideoReply } from '@app/api/contract';
import { VideoFrame } from '@app/ui';
import type { ReactElement } from 'react';
import { usePublicApi } from '../../api/use-api.ts';
import { HomeSection } from './home-section.tsx';

/** The page is whole without it, so a failure shows nothing. */
export function WelcomeVideo(): ReactElement | null {
  const { data } = usePublicApi<WelcomeVideoReply>('/videos/welcome-video', {
    shouldRetryOnError: false,
  });
  if (!data?.success) return null;
  const { src, kind, thumbnail } = data.data;
  return (
    <HomeSection
      beside
      title="Watch the welcome"
      lead="An introduction to the programme, before you make an account."
    >
      <VideoFrame title="Welcome video" src={src} kind={kind} thumbnail={thumbnail ?? undefined} />
    </HomeSection>
  );
}
