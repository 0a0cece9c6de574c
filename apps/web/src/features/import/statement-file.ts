import { currentLocale } from '@app/messages/locale';
import { newId } from '../../offline/device-id.ts';
import type { Tasks } from './statement-worker.ts';

type Answer<Task extends keyof Tasks> = Awaited<ReturnType<Tasks[Task]>>;

/** A chosen file, in a worker of its own. Closing it ends whatever that is doing. */
export class StatementFile {
  readonly id = newId();
  readonly name: string;
  private readonly worker = new Worker(new URL('./statement-worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly failed = new Promise<never>((_, reject) =>
    this.worker.addEventListener('error', reject),
  );

  constructor(file: File) {
    this.name = file.name;
    // A file that cannot be taken fails the first question about it too.
    this.ask('take', { file, locale: currentLocale() }).catch(() => undefined);
  }

  ask<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
  ): Promise<Answer<Task>> {
    const { port1, port2 } = new MessageChannel();
    const answer = new Promise<Answer<Task>>((resolve, reject) => {
      port1.onmessage = ({ data }: MessageEvent<{ result: Answer<Task> } | { error: Error }>) => {
        port1.close();
        if ('error' in data) reject(data.error);
        else resolve(data.result);
      };
    });
    this.worker.postMessage([task, input], [port2]);
    return Promise.race([answer, this.failed]);
  }

  close(): void {
    this.worker.terminate();
  }
}
