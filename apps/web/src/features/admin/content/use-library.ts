import type {
  AdminSection,
  AdminTutorialsReply,
  OrderLecturesRequest,
  OrderSectionsRequest,
} from '@app/api/contract';
import { toast } from '@app/ui';
import { useRef } from 'react';
import { serverMessageOr } from '../../../api/api-error.ts';
import { request, type Call } from '../../../api/client.ts';
import { useFresh, type Read } from '../parts/use-fresh.ts';

export type Kind = 'sections' | 'lectures';

export interface Library {
  read: Read<AdminTutorialsReply>;
  change: (method: Call['method'], kind: Kind, body: object) => Promise<AdminTutorialsReply>;
  moveSection: (from: number, to: number) => void;
  moveLecture: (section: AdminSection, from: number, to: number) => void;
}

function moved<Item>(items: Item[], from: number, to: number): Item[] {
  const next = [...items];
  next.splice(to, 0, ...next.splice(from, 1));
  return next;
}

const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id);

/** The tutorials, and the calls that change them. A move shows at once, and is undone if refused. */
export function useLibrary(): Library {
  const read = useFresh<AdminTutorialsReply>('/admin/tutorials');
  const sections = read.data?.data ?? [];
  const last = useRef<Promise<unknown>>(Promise.resolve());

  /** One call at a time, so that quick presses reach the server in the order they were made. */
  function send(path: string, call: Call): Promise<AdminTutorialsReply> {
    const reply = last.current.then(() =>
      request<AdminTutorialsReply>(`/admin/tutorials/${path}`, call),
    );
    last.current = reply.catch(() => undefined);
    return reply;
  }

  function reorder(
    kind: Kind,
    body: OrderSectionsRequest | OrderLecturesRequest,
    data: AdminSection[],
  ): void {
    read
      .mutate(send(`${kind}/order`, { method: 'PUT', body }), {
        optimisticData: { success: true, message: '', data },
      })
      .catch((error: unknown) =>
        toast.error(serverMessageOr(error, 'The new order was not saved.')),
      );
  }

  return {
    read,
    async change(method, kind, body) {
      const reply = send(kind, { method, body });
      await read.mutate(reply);
      return reply;
    },
    moveSection(from, to) {
      const next = moved(sections, from, to);
      reorder('sections', { ids: idsOf(next) }, next);
    },
    moveLecture({ id, lectures }, from, to) {
      const next = moved(lectures, from, to);
      reorder(
        'lectures',
        { section_id: id, ids: idsOf(next) },
        sections.map((section) => (section.id === id ? { ...section, lectures: next } : section)),
      );
    },
  };
}
