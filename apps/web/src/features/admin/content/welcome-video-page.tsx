import type { AdminWelcomeVideo } from '@app/api/contract';
import { Card, EmptyState, PageFrame, TextField, VideoFrame } from '@app/ui';
import { VideoOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { fieldOf } from '../../../api/field-errors.ts';
import {
  useAdminWelcomeVideo,
  type SaveVideo,
} from '../../../api/resources/admin-welcome-video.ts';
import { Loaded } from '../parts/loaded.tsx';
import { SaveForm } from '../parts/save-form.tsx';
import { useSettingsForm } from '../parts/use-settings-form.ts';
import { t } from './messages.ts';

function Editor({ stored, save }: { stored: AdminWelcomeVideo; save: SaveVideo }): ReactElement {
  const { form, onSave } = useSettingsForm(
    stored,
    ({ link, thumbnail_url }) => ({ link, thumbnail_url }),
    save,
  );
  const { video } = stored;
  return (
    <>
      <Card title={t('welcome.form')}>
        <SaveForm form={form} onSave={onSave}>
          <TextField
            label={t('link')}
            inputMode="url"
            hint={t('welcome.linkHint')}
            {...fieldOf(form, 'link')}
          />
          <TextField
            label={t('thumbnail')}
            inputMode="url"
            hint={t('thumbnail.hint')}
            {...fieldOf(form, 'thumbnail_url')}
          />
        </SaveForm>
      </Card>
      <Card title={t('welcome.preview')}>
        {video ? (
          <VideoFrame
            title={t('welcome')}
            src={video.src}
            kind={video.kind}
            thumbnail={video.thumbnail ?? undefined}
          />
        ) : (
          <EmptyState
            icon={<VideoOff />}
            title={t('welcome.empty')}
            description={t('welcome.hint')}
          />
        )}
      </Card>
    </>
  );
}

export default function WelcomeVideoPage(): ReactElement {
  const { read, save } = useAdminWelcomeVideo();
  return (
    <PageFrame title={t('welcome')} description={t('welcome.description')}>
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <Loaded read={read} failure={t('welcome.failure')}>
          {(stored) => <Editor stored={stored} save={save} />}
        </Loaded>
      </div>
    </PageFrame>
  );
}
