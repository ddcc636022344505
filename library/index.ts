export type { Stop, StopKind } from '../loop/core/halt.ts';
export * from '../loop/core/orders.ts';
export * from '../loop/core/profile/profile.ts';
export * from '../loop/core/profile/versions.ts';
export * from '../loop/core/program.ts';
export * from '../loop/core/run.ts';
export * from '../loop/core/schedule.ts';
export * from '../loop/core/trace.ts';
export * from './loop.ts';
