import type { SitePage } from '@app/api/contract';
import { Badge, Card, MarkdownField, PageFrame, SegmentedControl } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { useAdminPages } from '../../../api/resources/admin-pages.ts';
import { Loaded } from '../parts/loaded.tsx';
import { OutdatedTexts } from '../parts/outdated-texts.tsx';
import { SaveForm } from '../parts/save-form.tsx';
import { useSeenForm } from '../parts/use-seen-form.ts';
import { t } from './messages.ts';

interface EditorProps extends ReturnType<typeof useAdminPages> {
  page: SitePage;
}

function Editor({ page, read, save }: EditorProps): ReactElement {
  const { slug } = page;
  const own = (pages?: SitePage[]): SitePage => pages?.find((each) => each.slug === slug) ?? page;
  const { form, onSave } = useSeenForm(
    page,
    ({ markdown }) => ({ markdown }),
    async ({ markdown }, seen) => {
      // An untouched default stays one, so that it goes on following the site's settings.
      const isUntouched = seen.is_default && markdown === seen.markdown;
      const reply = await save({
        slug,
        version: seen.version,
        markdown: isUntouched ? '' : markdown,
      });
      return { ...reply, data: own(reply.data) };
    },
    async () => own((await read.mutate())?.data),
  );
  const {
    field: { ref, value, onChange },
    fieldState,
  } = useController({ control: form.control, name: 'markdown' });
  return (
    <Card
      title={t(`pages.${slug}`)}
      description={t(`pages.${slug}.shape`)}
      actions={<Badge>{page.is_default ? t('pages.default') : t('pages.version', page)}</Badge>}
    >
      <SaveForm form={form} onSave={onSave}>
        <MarkdownField
          ref={ref}
          label={t('pages.text')}
          hint={t('pages.hint')}
          value={value}
          onValueChange={onChange}
          error={fieldState.error?.message}
        />
      </SaveForm>
    </Card>
  );
}

export default function PagesPage(): ReactElement {
  const resource = useAdminPages();
  const [shown, setShown] = useState<SitePage['slug']>('rules');
  return (
    <PageFrame title={t('pages')} description={t('pages.description')}>
      <OutdatedTexts kind="page" stored={resource.read.data} />
      <Loaded read={resource.read} failure={t('pages.failure')} cards={1}>
        {(pages) => (
          <>
            <SegmentedControl
              hideLabel
              label={t('pages.which')}
              className="max-w-xl"
              options={pages.map(({ slug }) => ({ value: slug, label: t(`pages.${slug}`) }))}
              value={shown}
              onValueChange={setShown}
            />
            {/* All stay mounted, so that looking at another page loses no edit. */}
            {pages.map((page) => (
              <div key={page.slug} hidden={page.slug !== shown}>
                <Editor page={page} {...resource} />
              </div>
            ))}
          </>
        )}
      </Loaded>
    </PageFrame>
  );
}
