import { Badge, Button, Menu, MenuItem, MenuLabel, MenuSeparator } from '@app/ui';
import { ChevronDown, Download, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';

export default function MenuExample(): ReactElement {
  const [chosen, setChosen] = useState('Nothing chosen');

  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 12 }}>
      <Menu
        align="start"
        trigger={
          <Button variant="secondary">
            Day <ChevronDown />
          </Button>
        }
      >
        <MenuLabel>Monday 18 May</MenuLabel>
        <MenuItem onSelect={() => setChosen('Export')}>
          <Download /> Export
        </MenuItem>
        <MenuSeparator />
        <MenuItem tone="danger" onSelect={() => setChosen('Delete')}>
          <Trash2 /> Delete
        </MenuItem>
      </Menu>
      <Badge>{chosen}</Badge>
    </div>
  );
}
