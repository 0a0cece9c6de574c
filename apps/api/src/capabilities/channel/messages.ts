import { catalogue } from '@app/messages';

export const t = catalogue('server.channel', {
  linkCreated: 'Open the link in Telegram and press Start.',
  badSignature: 'The webhook secret is not valid.',
  received: 'Received.',
  inviteName: 'Members',
  errandTitle:
    '{action, select, say {Telegram message} invite {Channel invite} answer_request {Answer to a join request} remove {Removal from the channel} other {Check of who is in the channel}} (Telegram id {id})',
  tooManyLinks: 'Too many links.',
  channelUnavailable:
    'Telegram is not answering. Please try again in a few minutes, or contact support.',
  checkTitle: 'Signal channel',
  checkUnset: 'The channel is not gated. Set TELEGRAM_BOT_TOKEN and TELEGRAM_CHANNEL_ID.',
  checkRights:
    'Make the bot an administrator of the channel, with the rights to post, and to invite and remove members.',
  checkFailed: 'The channel could not be checked. {reason}',
  checkDeaf: 'The bot cannot hear from Telegram. {fault}',
  checkStuck: "Some of the bot's calls keep failing.",
  checkWebhook: 'The bot can admit and remove members, and uses the webhook.',
  checkPolling: 'The bot can admit and remove members, and polls for updates.',
  channelNotSetUp: 'The signal channel is not set up. Please contact support.',
  tooManyMessages: 'Too many messages.',
  botRemoved:
    'Your plan has ended, so you were removed from the signal channel. Renew it, then send /start here to come back:\n{site}/pricing',
  botBanned: 'Your account is banned from the signal channel. Please contact support.',
  botInvite:
    'Your account is linked. Open this link and ask to join, and you will be let in:\n{link}\n\nIt works only for you.',
  botTooManyChannels:
    'Telegram could not add you, because you are in too many channels and groups. Leave one, then send /start here for a new invite.',
  botStaleLink:
    'That link has expired or was already used. Get a new one on your profile:\n{site}/profile',
  botLinkedElsewhere:
    'This Telegram account is linked to another account on the site. Unlink it there first, or contact support.',
  botOnlyStart:
    'Nobody reads this chat. Send /start for an invite to the signal channel, or write to support:\n{site}/contact',
  botHowToJoin:
    'To join the signal channel, press "Join the signal channel" on your profile:\n{site}/profile',
  botNotActive:
    'Your plan is not active. Renew it, then send /start here to join the channel:\n{site}/pricing',
});
