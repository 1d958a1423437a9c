import type { Navigator } from '../stages.js';

/** Gives each intent to the first of these navigators that handles it. */
export function firstOf<Options>(...navigators: Navigator<Options>[]): Navigator<Options> {
  return (request, intent, context, source) => {
    for (const navigator of navigators) {
      const navigation = navigator(request, intent, context, source);
      if (navigation) return navigation;
    }
    return null;
  };
}
