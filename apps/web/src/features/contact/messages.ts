import { catalogue } from '@app/messages';

export const t = catalogue('web.contact', {
  title: 'Contact Us',
  description: 'Ask about a plan, a payment or the tracker. Support answers seven days a week.',

  formTitle: 'Send a message',
  formLead: 'We reply by e-mail.',
  name: 'Your Name',
  email: 'Email Address',
  message: 'Your Message',
  nameRequired: 'Name is required.',
  messageRequired: 'Message is required.',
  send: 'Send Message',
  sending: 'Sending your message...',
  sent: 'Message sent successfully!',
  sendFailed: 'Failed to send message.',

  detailsTitle: 'Other ways to reach us',
  detailsFailed: 'Our details could not be loaded',
  supportEmail: 'Support e-mail',
  messaging: 'Messaging',
  chat: 'Chat with support',
  channel: 'Signal channel',
  bot: 'Open the access bot',
  office: 'Office',
});
