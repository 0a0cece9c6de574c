import { catalogue } from '@app/messages';

export const t = catalogue('web.privacy', {
  title: 'Privacy Policy',
  description: 'The rules of the programme, and the data that we keep in order to run it.',

  rulesTitle: 'The rules',
  rulesSummary: 'They apply to every member, on the free trial too.',

  keptTitle: 'What we keep',
  keptSummary: 'For any question or request about your data, <link>write to us</link>.',
});
