import { Chip, ChipGroup, TextField } from '@app/ui';
import { cx } from 'class-variance-authority';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { DIRECTIONS, type Direction } from '../../../day.ts';
import { MAX_NAME_LENGTH } from '../../../record/read-mark.ts';
import { t } from './messages.ts';

interface AssetPickerProps {
  /** Newest first. */
  recent: readonly string[];
  asset: string;
  onAssetChange: (asset: string) => void;
  direction: Direction | undefined;
  onDirectionChange: (direction: Direction | undefined) => void;
  error?: string | undefined;
  className?: string;
}

const MOST_CHIPS = 8;
const ARROWS = { up: ArrowUp, down: ArrowDown };

/** What was traded, and which way. Both are optional, so a second tap drops a choice. */
export function AssetPicker({
  recent,
  asset,
  onAssetChange,
  direction,
  onDirectionChange,
  error,
  className,
}: AssetPickerProps): ReactElement {
  // In the alphabet's order, so that a chip stays under the thumb when its asset is traded.
  const chips = recent.slice(0, MOST_CHIPS).toSorted();
  return (
    <div className={cx('tk:flex tk:flex-wrap tk:items-start tk:gap-2', className)}>
      <TextField
        hideLabel
        label={t('asset')}
        placeholder={t('assetHint')}
        className="tk:flex-1 tk:basis-32 tk:@xl:max-w-48"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={MAX_NAME_LENGTH}
        value={asset}
        error={error}
        // A name pasted from a table brings its tab along.
        onChange={(event) => onAssetChange(event.target.value.replace(/\p{Cc}/gu, ' '))}
      />
      <ChipGroup label={t('direction')}>
        {DIRECTIONS.map((way) => {
          const Arrow = ARROWS[way];
          return (
            <Chip
              key={way}
              className="tk:min-h-control tk:gap-1 tk:rounded-md tk:px-2"
              pressed={direction === way}
              onPressedChange={(on) => onDirectionChange(on ? way : undefined)}
            >
              <Arrow />
              {t(way)}
            </Chip>
          );
        })}
      </ChipGroup>
      {chips.length > 0 && (
        <ChipGroup
          label={t('recentAssets')}
          className="tk:-m-1 tk:min-w-0 tk:grow tk:basis-full tk:flex-nowrap tk:items-center tk:@xl:basis-0 tk:@xl:self-stretch tk:overflow-x-auto tk:p-1 tk:[scrollbar-width:thin]"
        >
          {chips.map((name) => (
            <Chip
              key={name}
              translate="no"
              pressed={name === asset.trim()}
              onPressedChange={(on) => onAssetChange(on ? name : '')}
            >
              {name}
            </Chip>
          ))}
        </ChipGroup>
      )}
    </div>
  );
}
