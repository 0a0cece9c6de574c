/** Everything the bot says. `site` is the address of the web app. */
export const BOT_TEXTS = {
  invite: (link: string): string =>
    `Your account is linked. Open this link and ask to join, and you will be let in:\n${link}\n\nIt works only for you.`,
  howToJoin: (site: string): string =>
    `To join the signal channel, press "Join the signal channel" on your profile:\n${site}/profile`,
  onlyStart: (site: string): string =>
    `Nobody reads this chat. Send /start for an invite to the signal channel, or write to support:\n${site}/contact`,
  staleLink: (site: string): string =>
    `That link has expired or was already used. Get a new one on your profile:\n${site}/profile`,
  linkedElsewhere:
    'This Telegram account is linked to another account on the site. Unlink it there first, or contact support.',
  notActive: (site: string): string =>
    `Your plan is not active. Renew it, then send /start here to join the channel:\n${site}/pricing`,
  removed: (site: string): string =>
    `Your plan has ended, so you were removed from the signal channel. Renew it, then send /start here to come back:\n${site}/pricing`,
  banned: 'Your account is banned from the signal channel. Please contact support.',
};
