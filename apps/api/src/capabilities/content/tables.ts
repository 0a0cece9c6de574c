declare module '../../platform/database/tables.ts' {
  interface Tables {
    tutorial_sections: { id: string; position: number; title: string };
    lectures: {
      id: string;
      section_id: string;
      position: number;
      title: string;
      link: string;
      seconds: number;
    };
    contact_replies: {
      message_id: string;
      position: number;
      staff_id: string;
      text: string;
      created_at: number;
    };
    contact_messages: {
      id: string;
      name: string;
      email: string;
      message: string;
      /** The account that was signed in. Anyone can type any address. */
      sender_id: string | null;
      /** That of the page it was sent from, for the answer. */
      language: string | null;
      handled_at: number | null;
      created_at: number;
    };
  }
}

export {};
