export const FILL_REQUIRED = 'Please fill the required fields.';
