import { catalogue } from '@app/messages';

export const t = catalogue('server.audit', {
  quoted: '"{text}"',
  none: 'none',
  difference: '{label} from {from} to {to}',
});
