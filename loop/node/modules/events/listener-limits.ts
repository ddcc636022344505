/** How many listeners of one type each `EventTarget` takes before it warns. 0 is no limit. */
export const listenerLimits = new WeakMap<object, number>();
