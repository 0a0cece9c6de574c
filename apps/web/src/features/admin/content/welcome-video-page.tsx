import type {
  AdminWelcomeVideo,
  AdminWelcomeVideoReply,
  WelcomeVideoRequest,
} from '@app/api/contract';
import { Card, EmptyState, PageHeader, TextField, VideoFrame } from '@app/ui';
import { VideoOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { fieldOf } from '../../../api/field-errors.ts';
import { request } from '../../../api/client.ts';
import { Loaded } from '../parts/loaded.tsx';
import { SaveForm } from '../parts/save-form.tsx';
import { useFresh, type Read } from '../parts/use-fresh.ts';
import { useSettingsForm } from '../parts/use-settings-form.ts';

const PATH = '/admin/welcome-video';

const typedOf = ({ link, thumbnail_url }: AdminWelcomeVideo): WelcomeVideoRequest => ({
  link,
  thumbnail_url,
});

interface EditorProps {
  stored: AdminWelcomeVideo;
  read: Read<AdminWelcomeVideoReply>;
}

function Editor({ stored, read }: EditorProps): ReactElement {
  const [form, showSaved] = useSettingsForm(typedOf(stored));
  const { video } = stored;

  async function save(body: WelcomeVideoRequest): Promise<AdminWelcomeVideoReply> {
    const reply = await request<AdminWelcomeVideoReply>(PATH, { method: 'PUT', body });
    showSaved(typedOf(reply.data));
    await read.mutate(reply, { revalidate: false });
    return reply;
  }

  return (
    <>
      <Card title="Video">
        <SaveForm form={form} onSave={save}>
          <TextField
            label="Video link"
            inputMode="url"
            hint="YouTube, Vimeo or an https link to a video file. Empty shows no video."
            {...fieldOf(form, 'link')}
          />
          <TextField
            label="Thumbnail"
            inputMode="url"
            hint="Optional. An https link to a picture, shown until the video loads."
            {...fieldOf(form, 'thumbnail_url')}
          />
        </SaveForm>
      </Card>
      <Card title="On the home page now">
        {video ? (
          <VideoFrame
            title="Welcome video"
            src={video.src}
            kind={video.kind}
            thumbnail={video.thumbnail ?? undefined}
          />
        ) : (
          <EmptyState
            icon={<VideoOff />}
            title="No welcome video"
            description="The home page leaves this part out until you save a link."
          />
        )}
      </Card>
    </>
  );
}

export default function WelcomeVideoPage(): ReactElement {
  const read = useFresh<AdminWelcomeVideoReply>(PATH);
  return (
    <div className="flex flex-col gap-6">
      <PageHeader
        title="Welcome video"
        description="Every visitor can watch it, on the home page."
      />
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <Loaded read={read} failure="The welcome video could not be loaded">
          {({ data }) => <Editor stored={data} read={read} />}
        </Loaded>
      </div>
    </div>
  );
}
