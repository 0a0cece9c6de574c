import { useEffect, useRef } from 'react';
import { useOwnClaims } from '../api/resources/claims.ts';
import { useMe } from '../api/resources/me.ts';

/**
 * The member's claims. When one is approved the user is read again, which opens the paid pages.
 * @param onApproved Reads again whatever else the approval has changed.
 */
export function useClaims(onApproved?: () => unknown): ReturnType<typeof useOwnClaims> {
  const read = useOwnClaims();
  const { mutate } = useMe({ revalidateOnMount: false });
  const approved = read.data?.data.filter(({ status }) => status === 'approved').length;
  const known = useRef(approved);
  useEffect(() => {
    if (approved && approved !== known.current) {
      void mutate();
      onApproved?.();
    }
    known.current = approved;
  }, [approved, mutate, onApproved]);
  return read;
}
