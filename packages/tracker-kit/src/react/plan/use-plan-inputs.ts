import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { editDraft, readDraft, type Draft, type DraftReading } from '../../draft.ts';
import {
  choiceOf,
  chooseMethod,
  methodOf,
  type FieldName,
  type MethodChoice,
} from './method-choice.ts';

export interface PlanInputs {
  reading: DraftReading;
  choice: MethodChoice;
  /** The message to show beside a field now, which may be later than it is known. */
  errorOf: (name: FieldName) => string | undefined;
  /** Judges every field, the empty ones too. */
  judgeAll: () => void;
  /** These three never change, so that a keystroke redraws no other field. */
  choose: (choice: MethodChoice) => void;
  edit: (name: FieldName, value: string) => void;
  setTypingIn: (name: FieldName | null) => void;
}

export function usePlanInputs(draft: Draft, onDraftChange: (draft: Draft) => void): PlanInputs {
  const [submitted, setSubmitted] = useState(false);
  // "0." is wrong, but only on its way to "0.5": a field is judged once it has been left.
  const [typingIn, setTypingIn] = useState<FieldName | null>(null);
  // A ladder whose length is being typed stays "Ladder", or the 1 of 12 would take its field away.
  const [typedSteps, setTypedSteps] = useState<string | null>(null);
  const reading = useMemo(() => readDraft(draft), [draft]);

  const latest = useRef({ draft, onDraftChange });
  useLayoutEffect(() => {
    latest.current = { draft, onDraftChange };
  });
  const edit = useCallback((name: FieldName, value: string) => {
    if (name === 'max_steps') setTypedSteps(value);
    latest.current.onDraftChange(editDraft(latest.current.draft, name, value));
  }, []);
  const choose = useCallback((choice: MethodChoice) => {
    setTypedSteps(null);
    latest.current.onDraftChange(chooseMethod(latest.current.draft, choice));
  }, []);

  return {
    reading,
    choice: typedSteps === draft.max_steps ? methodOf(draft) : choiceOf(draft),
    errorOf(name) {
      const text = draft[name] ?? '';
      const isUnfinished = typingIn === name && /^[0.,]*$|[.,]$/.test(text);
      const isOptional = name === 'max_steps' || name === 'stake_step';
      const isStillToCome = text === '' && !isOptional && !submitted;
      return isUnfinished || isStillToCome ? undefined : reading.errors[name];
    },
    judgeAll() {
      setTypingIn(null);
      setSubmitted(!reading.settings);
    },
    choose,
    edit,
    setTypingIn,
  };
}
