// Every screen, in the order of the sidebar. Each folder lists its own.
import { homeScreens } from '../home/screens.ts';
import { clinicianScreens } from '../notes/screens.ts';
import { administrationScreens } from './administration.ts';
import { officerScreens } from './officer.ts';
import type { Screen } from './screen.ts';

export const SCREENS: Screen[] = [
  ...homeScreens,
  ...clinicianScreens,
  ...officerScreens,
  ...administrationScreens,
];

export function screenOfJob(name: string): Screen | undefined {
  return SCREENS.find(({ jobs }) => jobs?.some((job) => job === name));
}
