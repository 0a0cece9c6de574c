import type { TranslatedSubject } from '@app/api/contract';
import { Button, Card, Item, ItemList, TranslationBadge } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useOwnTexts } from '../../../api/resources/admin-languages.ts';
import { Loaded } from '../parts/loaded.tsx';
import { t } from './messages.ts';
import { TextDialog } from './text-dialog.tsx';

/** What readers of this language see first of it, unless that is its title again. */
function noteOf({ title, fields: [first] }: TranslatedSubject): string | undefined {
  if (!first || first.shape === 'markdown') return undefined;
  const shown = first.status === 'own' ? first.text : (first.built_in ?? first.base);
  return shown === title ? undefined : shown;
}

function Row({
  subject,
  language,
  onOpen,
}: {
  subject: TranslatedSubject;
  language: string;
  onOpen: () => void;
}): ReactElement {
  const { title, status } = subject;
  const action = status === 'missing' ? 'translate' : 'edit';
  const note = noteOf(subject);
  const [first] = subject.fields;
  const isTranslated = first?.status === 'own' || Boolean(first?.built_in);
  return (
    <Item
      title={<bdi>{title}</bdi>}
      note={
        note && (
          <bdi translate="no" lang={isTranslated ? language : undefined}>
            {note}
          </bdi>
        )
      }
      value={<TranslationBadge status={status} />}
      actions={
        <Button
          size="sm"
          variant="secondary"
          aria-label={t(`${action}.one`, { title })}
          onClick={onOpen}
        >
          {t(action)}
        </Button>
      }
    />
  );
}

/** A card for each kind of text, in one language. */
export function TextLists({ language }: { language: string }): ReactElement {
  const texts = useOwnTexts(language);
  const [opened, setOpened] = useState<TranslatedSubject | null>(null);
  return (
    <>
      <Loaded read={texts.read} failure={t('texts.failure')} cards={3}>
        {(subjects) =>
          [...new Set(subjects.map(({ kind }) => kind))].map((kind) => (
            <Card flush key={kind} title={t(`kind.${kind}`)}>
              <ItemList>
                {subjects
                  .filter((subject) => subject.kind === kind)
                  .map((subject) => (
                    <Row
                      key={subject.id}
                      subject={subject}
                      language={language}
                      onOpen={() => setOpened(subject)}
                    />
                  ))}
              </ItemList>
            </Card>
          ))
        }
      </Loaded>
      {opened && (
        <TextDialog
          {...texts}
          subject={opened}
          language={language}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}
