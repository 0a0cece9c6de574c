export { AccountForm, type AccountFields, type AccountFormProps } from './account-form.tsx';
export { AccountMenu, type AccountMenuProps } from './account-menu.tsx';
