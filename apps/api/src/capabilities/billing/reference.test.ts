import { expect, test } from 'vitest';
import { bareReference } from './reference.ts';

const HEX = 'ab12'.repeat(16);
const BASE58 = '5VERv8NMvzb'.repeat(8);
const WALLET = `0x${'cd34'.repeat(10)}`;

test.each([HEX, BASE58])('%s is found however it is pasted', (id) => {
  const pasted = [
    id.toUpperCase(),
    `0x${id}`,
    `https://explorer.example.com/tx/${id}?from=${WALLET}#logs`,
    `TxID: ${id}`,
    `TxID ${id} 49 USDT`,
    `${id}.`,
    `“${id}”`,
    `TxID: ${id.slice(0, 44)}\n${id.slice(44)}`,
  ];
  expect(pasted.map(bareReference)).toEqual(pasted.map(() => id.toLowerCase()));
});

test.each([
  [`May, from ${WALLET}`, `June, from ${WALLET}`],
  [`${HEX.slice(1)}0`, `${HEX.slice(1)}1`],
  ['INV 1-12', 'INV 11-2'],
  ['-', '?'],
])('%s and %s are two references', (one, other) => {
  expect(bareReference(one)).not.toBe(bareReference(other));
});
