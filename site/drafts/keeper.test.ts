import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Bookmarks } from '../storage/bookmarks.ts';
import { fakeStorage } from '../storage/testing/fake-storage.ts';
import { draftStore } from './draft.ts';
import { DraftKeeper } from './keeper.ts';

const work = (text) => ({ text, settings: { node: '24' } });
const subject = (text = 'original', place = 'here') => ({ place, original: work(text) });

/** Loads a page in a tab. Pass the `session` of an earlier load to reload it. */
function load(storage, { session = fakeStorage(), about = subject(), typed = '' } = {}) {
  let shown = typed ? work(typed) : about.original;
  const desk = {
    read: () => shown,
    write(next) {
      shown = next;
    },
  };
  const store = draftStore(() => storage);
  const keeper = new DraftKeeper(store, new Bookmarks(() => session), desk, about);
  keeper.resume();
  return {
    keeper,
    session,
    text: () => shown.text,
    others: () => keeper.versions().map(({ work }) => work.text),
    type(text) {
      // So that the pages' clocks differ, however quick the test is.
      while (store.entries.some(({ at }) => at >= store.stamp().at));
      shown = work(text);
      keeper.save();
      return this;
    },
  };
}

test('an edit survives a reload and opens in a new tab, as one draft', () => {
  const storage = fakeStorage();
  const { session } = load(storage).type('m').type('mine');
  expect([load(storage, { session }).text(), load(storage).text()]).toEqual(['mine', 'mine']);
  expect(Object.keys(storage)).toHaveLength(1);
});

test("two tabs keep their own work, and each can see the other's", () => {
  const storage = fakeStorage();
  const left = load(storage).type('left');
  const right = load(storage).type('right');
  expect(left.keeper.newer().work.text).toBe('right');
  expect([left.others(), right.others()]).toEqual([['right'], ['left']]);
  expect([left, right].map(({ session }) => load(storage, { session }).text())).toEqual([
    'left',
    'right',
  ]);
});

test('Reset lasts, and can be undone', () => {
  const storage = fakeStorage();
  const tab = load(storage).type('mine');
  const setAside = tab.keeper.reset();
  expect([tab.text(), load(storage).text(), tab.others()]).toEqual([
    'original',
    'original',
    ['mine'],
  ]);
  tab.keeper.restore(setAside);
  expect([tab.text(), load(storage).text(), tab.others()]).toEqual(['mine', 'mine', []]);
});

test('a draft opens in no other place, and is only offered once its original has changed', () => {
  const storage = fakeStorage();
  const { session } = load(storage).type('mine');
  expect(load(storage, { session, about: subject('original', 'there') }).text()).toBe('original');
  const changed = load(storage, { session, about: subject('rewritten') });
  expect([changed.text(), changed.others()]).toEqual(['rewritten', ['mine']]);
});

test('another original, such as a link, leaves the draft for when the first comes back', () => {
  const tab = load(fakeStorage()).type('mine');
  tab.keeper.turnTo(subject('linked'));
  tab.type('linked, edited');
  tab.keeper.turnTo(subject());
  tab.keeper.resume();
  expect([tab.text(), tab.others()]).toEqual(['mine', ['linked, edited']]);
});

test('what was typed before the script loaded is not replaced', () => {
  const storage = fakeStorage();
  load(storage).type('old');
  const tab = load(storage, { typed: 'early' });
  expect([tab.text(), tab.others()]).toEqual(['early', ['old']]);
});

test('with no room to save, work that is reset can still be had back', () => {
  const tab = load(fakeStorage({}, { items: 0 })).type('mine');
  tab.keeper.reset();
  expect([tab.keeper.store.read().trouble, tab.others()]).toEqual(['full', ['mine']]);
});

test('deleting a version deletes its copies, and nothing else', () => {
  const storage = fakeStorage();
  for (const text of ['twice', 'once', 'twice', 'now']) load(storage).type(text);
  const tab = load(storage);
  tab.keeper.delete(tab.keeper.versions()[0]);
  expect([tab.text(), tab.others()]).toEqual(['now', ['once']]);
});

test('version 1 opens, and a newer or a damaged draft is left alone', () => {
  const sample = JSON.parse(
    readFileSync(new URL('fixtures/storage-v1.json', import.meta.url), 'utf8'),
  );
  const strange = {
    'looplab.draft.a': '{"version":2}',
    'looplab.draft.b': '{"version":1,"entry":{}}',
  };
  const storage = fakeStorage({ ...sample, ...strange });
  const tab = load(storage);
  expect([tab.text(), tab.keeper.store.read().trouble]).toEqual(['mine', 'newer']);
  tab.type('more');
  expect(storage).toMatchObject(strange);
});
