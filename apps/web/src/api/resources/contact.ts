import { api, type Body } from '../client.ts';

export type Enquiry = Body<'post', '/auth/contact-us'>;

/** Sent as the signed-in user, if any, which puts it in their record. Answers with the server's words of thanks. */
export async function sendEnquiry({ name, email, message }: Enquiry): Promise<string> {
  const body = { name: name.trim(), email: email.trim(), message: message.trim() };
  return (await api.post('/auth/contact-us', { body })).message;
}
