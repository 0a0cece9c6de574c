import { formatAmount } from '@app/tracker-kit';
import { SessionStrip } from '@app/tracker-kit/react';
import { Button, Card, DatePicker, TextField, toast, Toaster } from '@app/ui';
import { createRoot } from 'react-dom/client';
// The app's sheet comes first, the order in which the library's rules would most easily win.
import './app.css';
import '@app/ui/font.css';
import '@app/ui/styles.css';
import '@app/tracker-kit/styles.css';

createRoot(document.querySelector('#root') ?? document.body).render(
  <Card title="Plan">
    <TextField label="Balance" numeric readOnly value={formatAmount('1005.6')} />
    <DatePicker label="Date" value="2026-05-18" onValueChange={(day) => toast.success(day)} />
    <SessionStrip total={3} statuses={['completed']} />
    <Button>Calculate</Button>
    <Button variant="secondary">Export</Button>
    <Button className="bg-raised px-1 text-gain">Restyled</Button>
    <Toaster />
  </Card>,
);
