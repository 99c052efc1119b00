export const ROLES = ['admin', 'clinician', 'officer'] as const;
export type Role = (typeof ROLES)[number];
