import { dayOdds, monthAhead } from '@app/tracker-kit';
import type { Job, JobText } from './odds-jobs.ts';

addEventListener('message', ({ data }: MessageEvent<JobText>) => {
  const { kind, settings, winPercent } = JSON.parse(data) as Job;
  postMessage((kind === 'day' ? dayOdds : monthAhead)(settings, winPercent));
});
