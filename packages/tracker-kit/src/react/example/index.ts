export { ExampleDay, type ExampleDayProps } from './example-day.tsx';
