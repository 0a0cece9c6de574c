export { Announcement, type AnnouncementProps } from './announcement.tsx';
export { CallToAction, type CallToActionProps } from './call-to-action.tsx';
export { Clauses, type ClausesProps } from './clauses.tsx';
export { ContactList, type ContactListProps } from './contact-list.tsx';
export { CourseOutline, type CourseOutlineProps } from './course-outline.tsx';
export { Facts, type FactsProps } from './facts.tsx';
export { FeatureCard, type FeatureCardProps } from './feature-card.tsx';
export { Hero, type HeroProps } from './hero.tsx';
export { LogoLink, type LogoLinkProps } from './logo-link.tsx';
export { LogoPicker, type LogoPickerProps } from './logo-picker.tsx';
export { Markdown, type MarkdownProps } from './markdown/markdown.tsx';
export { MarkdownField, type MarkdownFieldProps } from './markdown/markdown-field.tsx';
export {
  markdownBlocks,
  markdownSections,
  type MarkdownSection,
} from './markdown/markdown-parts.ts';
export { MessageLayout, type MessageLayoutProps } from './message-layout.tsx';
export { PersonCard, type PersonCardProps } from './person-card.tsx';
export { Prose, type ProseProps } from './prose.tsx';
export { ResendCode, type ResendCodeProps } from './resend-code.tsx';
export { ShortNotice, type ShortNoticeProps } from './short-notice.tsx';
export { SitePage, type SitePageProps } from './site-page.tsx';
export { SiteSection, type SiteSectionProps } from './site-section.tsx';
export { TextCard, type TextCardProps } from './text-card.tsx';
export { TextList, type TextListProps } from './text-list.tsx';
