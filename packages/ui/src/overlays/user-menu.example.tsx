import { Button, MenuItem, UserMenu } from '@app/ui';
import { LogOut, User } from 'lucide-react';
import { useState, type ReactElement } from 'react';

export default function UserMenuExample(): ReactElement {
  const [signedIn, setSignedIn] = useState(true);

  return (
    <div style={{ display: 'flex', justifyContent: 'end' }}>
      {signedIn ? (
        <UserMenu name="Ana Souza" email="ana@example.com">
          <MenuItem asChild>
            <a href="#profile">
              <User /> Profile
            </a>
          </MenuItem>
          <MenuItem onSelect={() => setSignedIn(false)}>
            <LogOut /> Sign out
          </MenuItem>
        </UserMenu>
      ) : (
        <Button onClick={() => setSignedIn(true)}>Sign In</Button>
      )}
    </div>
  );
}
