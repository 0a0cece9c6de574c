import { MarkEditor, type MarkEditorProps } from '@app/tracker-kit/react';
import type { ReactElement } from 'react';
import { useRecentAssets } from '../../offline/use-recent-assets.ts';
import type { DayActions } from './day-actions.ts';

interface DayEditorProps extends Pick<MarkEditorProps, 'day' | 'subject' | 'onClose'> {
  actions: DayActions;
}

export default function DayEditor({ actions, ...editor }: DayEditorProps): ReactElement {
  return (
    <MarkEditor
      {...editor}
      assets={useRecentAssets()}
      onAdd={(mark) => actions.add(mark)}
      onCorrect={(change) => actions.correct(change)}
    />
  );
}
