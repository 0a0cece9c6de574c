export interface Member {
  name: string;
  email: string;
  plan: string | null;
  daysLeft: number;
}

const ROWS: [name: string, plan: string | null, daysLeft: number][] = [
  ['Beatriz Lima', 'Monthly', 27],
  ['Carlos Mendoza', 'Trial', 3],
  ['Dev Patel', 'Yearly', 312],
  ['Elif Kaya', 'Monthly', 5],
  ['Femi Adeyemi', null, 0],
  ['Gabriela Rocha', 'Yearly', 148],
  ['Hugo Ferreira', 'Monthly', 19],
  ['Isabel Ortega', 'Trial', 6],
  ['Jonas Weber', null, 0],
  ['Karina Duarte', 'Monthly', 12],
  ['Luis Navarro', 'Yearly', 201],
  ['Mariana Costa', 'Monthly', 23],
];

/** Invented people. */
export const MEMBERS: Member[] = ROWS.map(([name, plan, daysLeft]) => ({
  name,
  email: `${name.toLowerCase().replace(' ', '.')}@example.com`,
  plan,
  daysLeft,
}));
