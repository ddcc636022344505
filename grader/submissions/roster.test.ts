import { expect, test } from 'vitest';
import { peopleIn } from './roster.ts';

test("a roster's header may explain itself in brackets, as a form's may", () => {
  const rows = [
    ['Name (as on your card)', 'Student ID (8 digits)'],
    ['Ann Lee', '20260001'],
  ];
  const [{ person }] = peopleIn({ source: 'r.csv', rows, header: 0, delimiter: ',', troubles: [] });
  expect(person).toMatchObject({ id: '20260001', name: 'Ann Lee' });
});

test('a plain header names the id before one that is qualified', () => {
  const rows = [
    ['Email (personal)', 'Email'],
    ['ann@home.example', 'ann@school.example'],
  ];
  const [{ person }] = peopleIn({ source: 'r.csv', rows, header: 0, delimiter: ',', troubles: [] });
  expect(person.id).toBe('ann@school.example');
});
