import type { Output } from '../app/engine.ts';

export type User = Output<'accounts.list'>[number];
export type Change = 'roles' | 'reset' | 'disable' | 'share';

export const awaitsKey = ({ roles, canSign, disabled }: User): boolean =>
  roles.includes('officer') && !canSign && !disabled;
