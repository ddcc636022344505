import { findOrders } from '../../library/index.ts';
import { type Profile, profileFor } from '../../loop/core/profile/profile.ts';
import type { Program } from '../../loop/core/program.ts';
import type { ProfileName, StoredAnalysis } from '../marking/evidence.ts';

export const profileNamed = ({ major, platform }: ProfileName): Profile =>
  profileFor(major, platform);

export function analysisOf(program: Program, name: ProfileName): StoredAnalysis {
  return { ...findOrders(program, { profile: profileNamed(name) }), loopVersion: 0 };
}
