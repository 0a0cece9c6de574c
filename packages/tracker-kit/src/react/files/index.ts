export { ColumnMapper, type ColumnMapperProps, type MappedField } from './column-mapper.tsx';
export { FileDrop, type FileDropProps } from './file-drop.tsx';
