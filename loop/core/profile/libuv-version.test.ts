import { expect, test } from 'vitest';
import { REPRESENTATIVE_LIBUVS, representativeLibuv } from './libuv-version.ts';
import { profileFor } from './profile.ts';
import { PLATFORMS } from './versions.ts';

const switchesOf = (uv) => PLATFORMS.map((platform) => profileFor(22, platform, uv).libuv);

test.each([
  ['1.9.1', '1.40.0'],
  ['1.44.1', '1.40.0'],
  ['1.44.2', '1.44.2'],
  ['1.47.0', '1.46.0'],
  ['1.48', '1.51.0'],
  ['1.51.1-dev', '1.51.0'],
  ['1.52.0', '1.52.1'],
  ['1.100.0', '1.52.1'],
  ['2.0.0', '1.52.1'],
])('libuv %s has the switches of %s', (uv, representative) => {
  expect(representativeLibuv(uv)).toBe(representative);
  expect(switchesOf(uv)).toEqual(switchesOf(representative));
});

test('each representative stands for itself, and has switches of its own', () => {
  expect(REPRESENTATIVE_LIBUVS.map(representativeLibuv)).toEqual(REPRESENTATIVE_LIBUVS);
  const distinct = new Set(REPRESENTATIVE_LIBUVS.map((uv) => JSON.stringify(switchesOf(uv))));
  expect(distinct.size).toBe(REPRESENTATIVE_LIBUVS.length);
});

test("libuv's switches do not depend on Node's version", () => {
  expect(profileFor(26, 'linux', '1.46.0').libuv).toEqual(profileFor(20).libuv);
  expect(profileFor(26, 'linux', '1.46.0').versions.uv).toBe('1.46.0');
});

test('what is not a version is refused', () => {
  expect(() => profileFor(22, 'linux', 'latest')).toThrow('"latest" is not a version of libuv');
});
