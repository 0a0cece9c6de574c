import { CourseOutline } from '@app/ui';
import type { ReactElement } from 'react';

// Give each lecture a `src`: a video file or a player's embed address.
const SECTIONS = [
  {
    id: 'start',
    title: 'Getting started',
    duration: '10 min',
    lectures: [
      { id: 'signal', title: 'Reading a signal', duration: '4:20' },
      { id: 'stake', title: 'Sizing a stake', duration: '5:40' },
    ],
  },
];

export default function CourseOutlineExample(): ReactElement {
  return <CourseOutline sections={SECTIONS} />;
}
