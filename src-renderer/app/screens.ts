// Every screen, in the order of the sidebar. Each folder lists its own.
import { homeScreens } from '../home/screens.ts';
import type { Screen } from './screen.ts';

export const SCREENS: Screen[] = [...homeScreens];
