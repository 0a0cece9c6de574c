import { Button, Menu, MenuItem, MenuSeparator } from '@app/ui';
import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Check,
  Ellipsis,
  Equal,
  History,
  LogOut,
  Play,
  TimerOff,
  Undo2,
  X,
} from 'lucide-react';
import { memo, useId, type ReactElement } from 'react';
import { useMoney } from '../../currency.tsx';
import { NO_FIGURE } from '../../figures.tsx';
import { MarkButton } from '../mark-button.tsx';
import { t as dayText } from '../messages.ts';
import { t } from './messages.ts';

/** The marks that need a form. */
export type MoreAction = 'closed' | 'forgotten' | 'deposit' | 'withdrawal';

export type Press = 'complete' | 'loss' | 'tie' | 'exit' | 'undo' | 'trade-on' | MoreAction;

interface ResultButtonProps {
  type: 'complete' | 'loss';
  /** What it would book. Null while a field cannot be read. */
  amount: string | null;
  shortcuts: boolean;
  onPress: (press: Press) => void;
}

/** A win or a loss, with what it would add to the day. */
export function ResultButton({
  type,
  amount,
  shortcuts,
  onPress,
}: ResultButtonProps): ReactElement {
  const money = useMoney();
  const id = useId();
  const isWin = type === 'complete';
  const Icon = isWin ? Check : X;
  const booked = amount === null ? NO_FIGURE : money(amount, { signed: true });
  return (
    <MarkButton
      variant={isWin ? 'gain' : 'loss'}
      className="tk:min-h-14 tk:flex-1 tk:basis-32 tk:px-1.5 tk:@lg:min-h-16 tk:@lg:gap-4"
      aria-label={dayText(type)}
      aria-describedby={id}
      shortcut={shortcuts && (isWin ? 'W' : 'L')}
      onPress={() => onPress(type)}
    >
      <span className="tk:flex tk:min-w-0 tk:flex-col tk:items-center tk:wrap-anywhere">
        <span className="tk:flex tk:items-center tk:gap-1.5 tk:font-semibold tk:@lg:text-base">
          <Icon className="tk:size-4 tk:shrink-0" />
          <span>{dayText(type)}</span>
        </span>
        <span id={id} translate="no" className="tk:tabular-nums">
          {booked}
        </span>
      </span>
    </MarkButton>
  );
}

interface OtherButtonsProps {
  isClosed: boolean;
  canUndo: boolean;
  shortcuts: boolean;
  onPress: (press: Press) => void;
}

// The buttons grow to fill the row, so the padding is only a floor: a low one lets longer words fit.
const SMALL = 'tk:flex-auto tk:gap-1 tk:px-0.5 tk:@md:flex-1 tk:@md:gap-2';

function MoreMenu({ onPress }: Pick<OtherButtonsProps, 'onPress'>): ReactElement {
  const item = (action: MoreAction, icon: ReactElement): ReactElement => (
    <MenuItem onSelect={() => onPress(action)}>
      {icon}
      {t(`more.${action}`)}
    </MenuItem>
  );
  return (
    <Menu
      trigger={
        <Button variant="secondary" className={SMALL}>
          <Ellipsis />
          {t('more')}
        </Button>
      }
    >
      {item('closed', <TimerOff />)}
      {item('forgotten', <History />)}
      <MenuSeparator />
      {item('deposit', <ArrowDownToLine />)}
      {item('withdrawal', <ArrowUpFromLine />)}
    </Menu>
  );
}

const KeptMenu = /* @__PURE__ */ memo(MoreMenu);

/** Everything but a win or a loss. */
export function OtherButtons({
  isClosed,
  canUndo,
  shortcuts,
  onPress,
}: OtherButtonsProps): ReactElement {
  const shared = { variant: 'secondary', className: SMALL } as const;
  return (
    <div className="tk:flex tk:flex-wrap tk:gap-2">
      {isClosed ? (
        <MarkButton {...shared} shortcut={false} onPress={() => onPress('trade-on')}>
          <Play />
          {t('tradeOn')}
        </MarkButton>
      ) : (
        <>
          <MarkButton {...shared} shortcut={false} onPress={() => onPress('tie')}>
            <Equal />
            {t('tie')}
          </MarkButton>
          <MarkButton
            {...shared}
            aria-label={dayText('exit')}
            shortcut={shortcuts && 'E'}
            onPress={() => onPress('exit')}
          >
            <LogOut />
            {t('exit')}
          </MarkButton>
        </>
      )}
      <MarkButton
        {...shared}
        disabled={!canUndo}
        shortcut={shortcuts && 'U'}
        onPress={() => onPress('undo')}
      >
        <Undo2 />
        {dayText('undo')}
      </MarkButton>
      <KeptMenu onPress={onPress} />
    </div>
  );
}
