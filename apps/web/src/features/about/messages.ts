import { catalogue } from '@app/messages';

export const t = catalogue('web.about', {
  title: 'Who We Are',
  description: 'A signal programme for traders who would rather follow a plan than a feeling.',
  askTitle: 'Have a question?',
  askText: 'Ask before you buy. Support answers seven days a week.',
  getInTouch: 'Get in Touch',
});
