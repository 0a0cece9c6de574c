import { NoteList } from '@app/tracker-kit/react';
import { useState, type ReactElement } from 'react';

const NOTES = [
  { date: '2026-05-18', note: 'News at 13:30 moved every pair. Wait it out next time.' },
  { date: '2026-05-14', note: 'Reached the target early, and stopped.' },
  { date: '2026-05-12', note: 'Chased a loss after lunch.' },
];

export default function NoteListExample(): ReactElement {
  const [search, setSearch] = useState('');

  // In an app, the server answers the search.
  const found = NOTES.filter(({ note }) =>
    note.toLowerCase().includes(search.trim().toLowerCase()),
  );

  return (
    <NoteList
      notes={found}
      search={search}
      onSearchChange={setSearch}
      hrefOf={(date) => `#${date}`}
    />
  );
}
