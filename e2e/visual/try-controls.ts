export interface Trial {
  name: string;
  edits: unknown[];
  /** Whether to go on through the edits after one has changed the story. */
  triesAll: boolean;
}

export interface Trials {
  storyId: string;
  trials: Trial[];
  /** The control that opens the story's overlay, inside which alone some props show. */
  opener: string | undefined;
  /** How many frames an edit that changed nothing at once is given to do so. */
  patience: number;
}

/** `refused`: the story could draw none of the edits. */
export type Outcome = 'works' | 'idle' | 'refused' | `crashes on ${string}`;

/** Edits each control of the open story as the panel does. It runs in the page, so it stands alone. */
export async function tryControls({
  storyId,
  trials,
  opener,
  patience,
}: Trials): Promise<Record<string, Outcome>> {
  const preview = window.__STORYBOOK_PREVIEW__;
  const { initialArgs } = await preview.loadStory({ storyId });
  const frame = () => new Promise(requestAnimationFrame);
  const task = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });

  /** All that is drawn, but for React's ids, which differ each time. */
  const drawn = () =>
    [...document.querySelectorAll('body > div:not(.sb-wrapper, #storybook-docs)')]
      .flatMap((root) => [
        root.innerHTML.replaceAll(/_r_\w+?_/g, ''),
        ...[...root.querySelectorAll<HTMLInputElement>('input, select')].map(
          ({ value, checked }) => `${value} ${checked}`,
        ),
      ])
      .join();

  async function set(updatedArgs: Record<string, unknown>): Promise<void> {
    const crash = await new Promise<Error | undefined>((resolve) => {
      preview.channel.once('storyFinished', () => resolve(undefined));
      preview.channel.once<Error>('storyThrewException', resolve);
      preview.channel.emit('updateStoryArgs', { storyId, updatedArgs });
    });
    if (crash) throw new Error(crash.message);
    await task();
    // The calendar, whose code is fetched when it first opens.
    while (document.querySelector('[data-side] [data-slot=spinner]')) await frame();
  }

  async function attempt({ name, edits, triesAll }: Trial, frames: number): Promise<Outcome> {
    const before = drawn();
    const changes: string[] = [];
    let refusals = 0;
    for (const edit of edits) {
      try {
        await set({ [name]: edit });
      } catch (error) {
        return `crashes on ${JSON.stringify(edit)}: ${String(error)}`;
      }
      for (let left = frames; left > 0 && drawn() === before; left--) await frame();
      if (document.querySelector('[data-refused-control]')) {
        refusals += 1;
        // A refusal draws the story afresh, and with the last edit in it.
        await set({ [name]: initialArgs[name] });
      } else if (drawn() !== before) changes.push(drawn());
      if (changes.length > 0 && !triesAll) break;
    }
    await set({ [name]: initialArgs[name] });
    // What stays when the control is put back came of its own accord, as a picture that loads does.
    const after = drawn();
    if (changes.some((change) => change !== after)) return 'works';
    return refusals > 0 && refusals === edits.length ? 'refused' : 'idle';
  }

  const outcomes: Record<string, Outcome> = {};
  for (const frames of new Set([0, patience])) {
    for (const isOpened of opener ? [false, true] : [false]) {
      const left = trials.filter(
        ({ name }) => (outcomes[name] ?? 'idle') === 'idle' && !(isOpened && name === opener),
      );
      if (left.length === 0) continue;
      if (isOpened) await set({ [opener!]: true });
      // For what measures itself, or its place, once it is drawn.
      await frame();
      await frame();
      for (const trial of left) {
        const outcome = (outcomes[trial.name] = await attempt(trial, frames));
        if (outcome.startsWith('crashes')) return outcomes;
      }
      if (isOpened) await set({ [opener!]: initialArgs[opener!] });
    }
  }
  return outcomes;
}
