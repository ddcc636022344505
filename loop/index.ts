export * from './core/profile/profile.ts';
