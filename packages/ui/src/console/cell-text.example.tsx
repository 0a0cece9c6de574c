import {
  Badge,
  CellText,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableHeader,
  TableRow,
} from '@app/ui';
import type { ReactElement } from 'react';

export default function CellTextExample(): ReactElement {
  return (
    <Table label="Members">
      <TableHeader>
        <TableRow>
          <TableHead>Member</TableHead>
          <TableHead>Reference</TableHead>
        </TableRow>
      </TableHeader>
      <TableBody>
        <TableRow>
          <TableCell>
            <CellText
              tone="strong"
              badges={<Badge tone="accent">Trial</Badge>}
              detail="ana@example.com"
            >
              Ana Souza
            </CellText>
          </TableCell>
          <TableCell>
            <CellText tone="muted">9f2c41d07be84a6f93c5e1a8d2b7640c5d18e3fa72b94c06</CellText>
          </TableCell>
        </TableRow>
      </TableBody>
    </Table>
  );
}
