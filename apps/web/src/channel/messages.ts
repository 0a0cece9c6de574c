import { catalogue } from '@app/messages';

export const t = catalogue('web.channel', {
  join: 'Join the signal channel',
  linkIsPersonal: 'This link is yours alone, so do not share it.',
  startBot: 'Open our bot in Telegram and press Start.',
  askToJoin: 'Follow the link that it sends you, and ask to join.',
  beLetIn: 'The bot lets you in for as long as your plan runs.',
  linked: 'Your Telegram account is linked, but not in the channel yet.',
  joined: 'You are in. Signals arrive in Telegram.',
  openTelegram: 'Open Telegram',
  close: 'Close',
  done: 'Done',
});
