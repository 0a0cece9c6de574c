import { TextLink } from '@app/ui';
import { useId, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../paths.ts';
import { SitePage } from '../../site/site-page.tsx';
import { DATA_KEPT, RULES, type Clause } from './policy-text.ts';

interface PartProps {
  title: string;
  summary: ReactNode;
  clauses: readonly Clause[];
  numbered?: boolean;
}

function Part({ title, summary, clauses, numbered = false }: PartProps): ReactElement {
  const titleId = useId();
  const List = numbered ? 'ol' : 'ul';
  return (
    <section
      aria-labelledby={titleId}
      className="grid items-start gap-x-16 gap-y-8 border-t border-border pt-8 pb-4 md:pt-12 lg:grid-cols-3"
    >
      <div className="flex flex-col gap-2 lg:sticky lg:top-24">
        <h2 id={titleId} className="text-2xl font-semibold">
          {title}
        </h2>
        <p className="text-sm/6 text-muted">{summary}</p>
      </div>
      <List className="flex max-w-2xl flex-col gap-7 lg:col-span-2">
        {clauses.map((clause, index) => (
          <li key={clause.title} className="flex gap-3">
            {numbered && (
              <span aria-hidden className="w-6 shrink-0 font-medium text-accent tabular-nums">
                {index + 1}
              </span>
            )}
            <div>
              <h3 className="font-semibold">{clause.title}</h3>
              <p className="mt-1 text-base/7 text-muted">{clause.text}</p>
            </div>
          </li>
        ))}
      </List>
    </section>
  );
}

export default function PrivacyPage(): ReactElement {
  return (
    <SitePage
      title="Privacy Policy"
      description="The rules of the programme, and the data that we keep in order to run it."
    >
      <Part
        numbered
        title="The rules"
        summary="They apply to every member, on the free trial too."
        clauses={RULES}
      />
      <Part
        title="What we keep"
        summary={
          <>
            For any question or request about your data,{' '}
            <TextLink asChild>
              <Link to={paths.contact}>write to us</Link>
            </TextLink>
            .
          </>
        }
        clauses={DATA_KEPT}
      />
    </SitePage>
  );
}
