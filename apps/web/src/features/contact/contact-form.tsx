import type { ContactRequest, MessageReply } from '@app/api/contract';
import { Button, Card, TextArea, TextField, toast } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm, type FieldErrors } from 'react-hook-form';
import { serverMessageOr } from '../../api/api-error.ts';
import { request } from '../../api/client.ts';
import { emailRule, filled } from '../../session/account-rules.ts';

function showFirstError({ name, email, message }: FieldErrors<ContactRequest>): void {
  toast.error((name ?? email ?? message)?.message);
}

export function ContactForm({ className }: { className: string }): ReactElement {
  const form = useForm<ContactRequest>({ defaultValues: { name: '', email: '', message: '' } });
  const { isSubmitting } = form.formState;

  async function send({ name, email, message }: ContactRequest): Promise<void> {
    const body: ContactRequest = {
      name: name.trim(),
      email: email.trim(),
      message: message.trim(),
    };
    const id = toast.loading('Sending your message...');
    try {
      const call = { method: 'POST', body, token: null } as const;
      const reply = await request<MessageReply>('/auth/contact-us', call);
      toast.success(reply.message || 'Message sent successfully!', { id });
      form.reset();
    } catch (error) {
      toast.error(serverMessageOr(error, 'Failed to send message.'), { id });
    }
  }

  // Read-only while sending, because success clears whatever the fields then hold.
  return (
    <Card title="Send a message" description="We reply by e-mail." className={className}>
      <form
        noValidate
        className="grid gap-4 sm:grid-cols-2"
        onSubmit={form.handleSubmit(send, showFirstError)}
      >
        <TextField
          label="Your Name"
          autoComplete="name"
          readOnly={isSubmitting}
          {...form.register('name', filled('Name is required.'))}
        />
        <TextField
          label="Email Address"
          type="email"
          autoComplete="email"
          readOnly={isSubmitting}
          {...form.register('email', emailRule)}
        />
        <TextArea
          label="Your Message"
          rows={5}
          className="sm:col-span-2"
          readOnly={isSubmitting}
          {...form.register('message', filled('Message is required.'))}
        />
        <Button type="submit" loading={isSubmitting} className="sm:justify-self-start">
          Send Message
        </Button>
      </form>
    </Card>
  );
}
