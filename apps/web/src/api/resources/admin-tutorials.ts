import type { AdminLecture, AdminSection } from '@app/api/contract';
import { useRef } from 'react';
import { api, type Body, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';

const SECTIONS = '/admin/tutorials/sections';
const LECTURES = '/admin/tutorials/lectures';

type Changed = Promise<Reply<'get', '/admin/tutorials'>>;

export interface Library {
  read: Read<'/admin/tutorials'>;
  sections: AdminSection[];
  /** With no id, a new one is added. */
  saveSection: (body: Body<'post', typeof SECTIONS>, id?: string) => Changed;
  saveLecture: (body: Body<'post', typeof LECTURES>, id?: string) => Changed;
  remove: (kind: 'sections' | 'lectures', id: string) => Changed;
  /** A new order shows at once, and is undone if refused. */
  orderSections: (sections: AdminSection[]) => Changed;
  orderLectures: (sectionId: string, lectures: AdminLecture[]) => Changed;
}

const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id);

/** The tutorials, and the calls that change them. */
export function useLibrary(): Library {
  const read = useRead('/admin/tutorials', FRESH);
  const sections = read.data?.data ?? [];
  const last = useRef<Promise<unknown>>(Promise.resolve());

  /** One call at a time, so that quick presses reach the server in the order they were made. */
  async function send(call: () => Changed, data?: AdminSection[]): Changed {
    const reply = last.current.then(call);
    last.current = reply.catch(() => undefined);
    await read.mutate(reply, { optimisticData: data && { success: true, message: '', data } });
    return reply;
  }

  return {
    read,
    sections,
    saveSection: (body, id) =>
      send(() =>
        id ? api.put(SECTIONS, { body: { ...body, id } }) : api.post(SECTIONS, { body }),
      ),
    saveLecture: (body, id) =>
      send(() =>
        id ? api.put(LECTURES, { body: { ...body, id } }) : api.post(LECTURES, { body }),
      ),
    remove: (kind, id) => send(() => api.delete(`/admin/tutorials/${kind}`, { body: { id } })),
    orderSections: (next) =>
      send(() => api.put(`${SECTIONS}/order`, { body: { ids: idsOf(next) } }), next),
    orderLectures: (section_id, lectures) =>
      send(
        () => api.put(`${LECTURES}/order`, { body: { section_id, ids: idsOf(lectures) } }),
        sections.map((each) => (each.id === section_id ? { ...each, lectures } : each)),
      ),
  };
}
