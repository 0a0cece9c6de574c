import {
  Badge,
  Button,
  CellText,
  DataTable,
  PageFrame,
  StatGrid,
  TableFilter,
  TextLink,
  type DataTableColumn,
  type DataTableQuery,
} from '@app/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { logAction } from '../log-action.ts';
import { noSnapshot, screenFrame, wholePage } from '../story-presets.ts';
import { expect, screen, userEvent } from '../test-api.ts';
import { MEMBERS, type Member } from './members.ts';
import { ConsoleShell } from './shells.tsx';

const FILTERS = {
  'All users': () => true,
  Active: ({ plan }) => plan !== null,
  'On trial': ({ plan }) => plan === 'Trial',
  'Ending within 7 days': ({ plan, daysLeft }) => plan !== null && daysLeft <= 7,
  Lapsed: ({ plan }) => plan === null,
} satisfies Record<string, (member: Member) => boolean>;
type Filter = keyof typeof FILTERS;

const OPTIONS = (Object.keys(FILTERS) as Filter[]).map((value) => ({ value, label: value }));
const countOf = (filter: Filter): number => MEMBERS.filter(FILTERS[filter]).length;

const STATS = [
  { label: 'Active members', value: countOf('Active'), hint: 'Trials included' },
  { label: 'On trial', value: countOf('On trial'), hint: 'No paid days ahead' },
  {
    label: 'Ending within 7 days',
    value: countOf('Ending within 7 days'),
    hint: 'Unless they renew',
  },
  { label: 'Revenue this month', value: '$245.00', hint: 'Net of refunds' },
];

function Standing(member: Member): ReactElement {
  if (FILTERS.Lapsed(member)) return <Badge>Lapsed</Badge>;
  if (FILTERS['Ending within 7 days'](member)) return <Badge tone="warning">Ending</Badge>;
  return <Badge tone="accent">Active</Badge>;
}

const COLUMNS: DataTableColumn<Member>[] = [
  {
    header: 'Name',
    cell: ({ name, email }) => (
      <CellText detail={email}>
        <TextLink href={`#${email}`}>{name}</TextLink>
      </CellText>
    ),
  },
  { header: 'Plan', cell: ({ plan }) => plan ?? <CellText tone="muted">None</CellText> },
  { header: 'Days left', numeric: true, cell: ({ daysLeft }) => daysLeft },
  { header: 'Status', cell: (member) => <Standing {...member} /> },
  {
    header: 'Action',
    onPhone: 'action',
    className: 'w-px max-md:col-span-1 max-md:self-end',
    cell: ({ email }) => (
      <Button
        variant="secondary"
        size="sm"
        aria-label={`Update Plan for ${email}`}
        onClick={() => logAction('onUpdatePlan', email)}
      >
        Update Plan
      </Button>
    ),
  },
];

function Users({ firstSearch = '' }: { firstSearch?: string }): ReactElement {
  const [query, setQuery] = useState<DataTableQuery>({ page: 1, pageSize: 5, search: firstSearch });
  const [filter, setFilter] = useState<Filter>('All users');
  const { page, pageSize, search } = query;
  const found = MEMBERS.filter(FILTERS[filter]).filter(({ name, email }) =>
    `${name} ${email}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <ConsoleShell page="Users">
      <PageFrame title="Users" description="Every confirmed account, newest first.">
        <StatGrid variant="cards" aria-label="Figures" stats={STATS} />
        <DataTable
          label="Users"
          searchLabel="Name or e-mail"
          columns={COLUMNS}
          rows={found.slice((page - 1) * pageSize, page * pageSize)}
          rowKey={({ email }) => email}
          query={query}
          onQueryChange={setQuery}
          totalPages={Math.max(1, Math.ceil(found.length / pageSize))}
          toolbar={
            <>
              <TableFilter
                label="Filter by status"
                summary={found.length === 1 ? '1 user' : `${found.length} users`}
                options={OPTIONS}
                value={filter}
                onValueChange={(next) => {
                  setFilter(next);
                  setQuery({ ...query, page: 1 });
                }}
              />
              <Button variant="secondary" onClick={() => logAction('onExport')}>
                <Download />
                Export
              </Button>
            </>
          }
        />
      </PageFrame>
    </ConsoleShell>
  );
}

/**
 * An operator finds one record among many, and acts on it.
 *
 * - **Figures first, then the list.** Keep to four, each with a hint that says what it counts.
 * - **Search, filter and export share a row,** with the number of matches. A change goes back to page 1.
 * - **The name is the link, and a row has one button.** Anything more belongs on the record's own page.
 * - **On a phone each row becomes a card,** arranged by each column's `onPhone`.
 */
export default {
  title: 'Patterns/Console list',
  parameters: { ...wholePage, docs: { story: screenFrame } },
  render: () => <Users />,
} satisfies Meta;

export const Members: StoryObj = {};

/** The search and the filter stay, so the way back is in view. */
export const NoMatches: StoryObj = { render: () => <Users firstSearch="zoe" /> };

export const Searches: StoryObj = {
  tags: ['!dev', '!autodocs'],
  parameters: noSnapshot,
  play: async () => {
    await userEvent.type(screen.getByRole('searchbox'), 'mariana');
    await expect(await screen.findByRole('link', { name: 'Mariana Costa' })).toBeVisible();
    await expect(screen.getByText('1 user')).toBeInTheDocument();
  },
};
