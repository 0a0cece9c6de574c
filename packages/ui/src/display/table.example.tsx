import {
  Table,
  TableBody,
  TableCell,
  TableFooter,
  TableHead,
  TableHeader,
  TableRow,
} from '@app/ui';
import type { ReactElement } from 'react';

export default function TableExample(): ReactElement {
  return (
    <Table label="Sessions">
      <TableHeader>
        <TableRow>
          <TableHead>Session</TableHead>
          <TableHead numeric>Trades</TableHead>
          <TableHead numeric>Result</TableHead>
        </TableRow>
      </TableHeader>
      <TableBody>
        <TableRow>
          <TableHead scope="row">1</TableHead>
          <TableCell numeric>2</TableCell>
          <TableCell numeric>+5.60</TableCell>
        </TableRow>
        <TableRow current>
          <TableHead scope="row">2</TableHead>
          <TableCell numeric>1</TableCell>
          <TableCell numeric>−7.00</TableCell>
        </TableRow>
      </TableBody>
      <TableFooter>
        <TableRow>
          <TableHead scope="row">Total</TableHead>
          <TableCell numeric>3</TableCell>
          <TableCell numeric>−1.40</TableCell>
        </TableRow>
      </TableFooter>
    </Table>
  );
}
