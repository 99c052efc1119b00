export interface Route {
  screen: string;
  /** Given to the screen's component as its props. */
  props: Record<string, unknown>;
}

const HISTORY_LENGTH = 50;

// In memory only: an address or the browser's history would put search terms where the vault cannot protect them.
class Router {
  current = $state.raw<Route>({ screen: 'home', props: {} });
  history = $state.raw<Route[]>([]);
  /** Changes on each move, so that the screen starts afresh. */
  visit = $state(0);
}

export const router = new Router();

export function navigate(screen: string, props: Route['props'] = {}): void {
  router.history = [...router.history.slice(1 - HISTORY_LENGTH), router.current];
  router.current = { screen, props };
  router.visit++;
}

/** Changes the props of the screen on show, which are also those that going back to it restores. */
export function remember(props: Route['props']): void {
  router.current = { ...router.current, props: { ...router.current.props, ...props } };
}

export function goBack(): void {
  const previous = router.history.at(-1);
  if (!previous) return;
  router.history = router.history.slice(0, -1);
  router.current = previous;
  router.visit++;
}
