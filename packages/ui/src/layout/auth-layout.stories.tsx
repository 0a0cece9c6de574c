import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, onPhone, wholePage } from '../../../../.storybook/story-presets.ts';
import { Button } from '../actions/button.tsx';
import { TextLink } from '../actions/text-link.tsx';
import { Logo } from '../display/logo.tsx';
import { PasswordField } from '../forms/password-field.tsx';
import { TextField } from '../forms/text-field.tsx';
import { AuthLayout } from './auth-layout.tsx';

const meta = {
  title: 'Layout/AuthLayout',
  component: AuthLayout,
  parameters: { ...wholePage },
  args: {
    brand: <Logo name="S.O Tracker" />,
    title: 'Sign In',
    description: 'Enter your email and password.',
    back: { label: 'Back to Home', href: '#home' },
  },
} satisfies Meta<typeof AuthLayout>;

export default meta;
type Story = StoryObj<typeof meta>;

export const SignIn: Story = {
  args: {
    footer: (
      <>
        No account yet? <TextLink href="#signup">Sign Up</TextLink>
      </>
    ),
    children: (
      <div className="grid gap-4">
        <TextField label="Email" type="email" placeholder="you@example.com" />
        <PasswordField label="Password" />
        <Button fullWidth className="mt-2">
          Sign in
        </Button>
      </div>
    ),
  },
};

export const LongText: Story = {
  globals: onPhone,
  args: { title: LONG_TEXT, description: LONG_TEXT },
};
