import { expect, test } from 'vitest';
import { readDeadline, readTimes } from './times.ts';

const local = (...fields) => new Date(...fields).getTime();
const AFTERNOON = local(2026, 2, 14, 15, 5);

test.each([
  ['2026-03-14 15:05', AFTERNOON],
  ['3/14/26 3:05:00 PM', AFTERNOON],
  ['14/03/2026 15:05:00', AFTERNOON],
  ['14.03.2026 15:05', AFTERNOON],
  ['Saturday, 14 March 2026, 3:05\u202fp.m.', AFTERNOON],
  ['Mar 14, 2026 3:05 pm', AFTERNOON],
  ['sábado, 14 de marzo de 2026, 15:05', AFTERNOON],
  ['martes, 14 de abril de 2026, 15:05', local(2026, 3, 14, 15, 5)],
  ['mar. 14 avr. 2026, 15:05', local(2026, 3, 14, 15, 5)],
  ['Samstag, 14. März 2026, 15:05', AFTERNOON],
  ['суббота, 14 марта 2026, 15:05', AFTERNOON],
  ['2026-03-14 15:05 Asia/Tokyo', Date.parse('2026-03-14T06:05Z')],
  ['46095.628472222', AFTERNOON],
  ['2026. 3. 14 오후 3:05:00', AFTERNOON],
  ['2026/03/14 3:05:00 午後 GMT+9', Date.parse('2026-03-14T06:05Z')],
  ['2026/03/14 上午12:05:00 GMT+8', Date.parse('2026-03-13T16:05Z')],
  ['2026/03/14 12:05:00 AM EST', Date.parse('2026-03-14T05:05Z')],
  ['2026/03/14 3:05:00 PM GMT+5:30', Date.parse('2026-03-14T09:35Z')],
  ['2026-03-14T15:05:00.250-02:00', Date.parse('2026-03-14T17:05:00.250Z')],
])('%s is one moment', (text, moment) => {
  expect(readTimes([text])).toEqual([{ written: text, monthFirst: moment, dayFirst: moment }]);
});

test('one plain date settles the order of its column, and otherwise both readings are kept', () => {
  const [march, april] = [local(2026, 2, 4), local(2026, 3, 3)];
  expect(readTimes(['3/4/2026'])[0]).toMatchObject({ monthFirst: march, dayFirst: april });
  expect(readTimes(['3/4/2026', '13/4/2026'])[0]).toMatchObject({
    monthFirst: april,
    dayFirst: april,
  });
  expect(readTimes(['3/4/2026'], { dateOrder: 'mdy' })[0]).toMatchObject({
    monthFirst: march,
    dayFirst: march,
  });
});

test('a deadline takes in its whole day or minute', () => {
  expect(readDeadline('2026-03-14')).toBe(local(2026, 2, 15) - 1);
  expect(readDeadline('2026-03-14 15:04')).toBe(AFTERNOON - 1);
  expect(readDeadline('2026-03-14 15:05:00')).toBe(AFTERNOON);
});

test("a time with no zone is in the assignment's, summer time included", () => {
  const zone = 'Europe/Berlin';
  expect(readDeadline('2026-03-28 12:00:00', { zone })).toBe(Date.parse('2026-03-28T11:00Z'));
  expect(readDeadline('2026-03-29 12:00:00', { zone })).toBe(Date.parse('2026-03-29T10:00Z'));
  expect(readDeadline('2026-03-29 12:00:00 UTC', { zone })).toBe(Date.parse('2026-03-29T12:00Z'));
});

test.each(['3/4/2026', '2026-02-30', 'Friday'])('%s is refused as a deadline', (text) => {
  expect(() => readDeadline(text)).toThrow(/not a clear date/);
});
