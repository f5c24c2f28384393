// Has the service worker keep the page, and changes over to a new release.

/**
 * A release that was already waiting is taken at once. One that arrives during play is only offered.
 * @param {(accept: () => void) => void} offer
 */
export async function keepOffline(offer) {
  const earlier = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (earlier?.active && earlier.scope === new URL(".", location.href).href) earlier.waiting?.postMessage("take over");
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => undefined);
  if (!registration) return; // without HTTPS, or where storage is refused
  const accept = () => registration.waiting?.postMessage("take over");
  if (registration.active && registration.waiting) offer(accept);

  const watch = () => {
    const coming = registration.installing;
    const replaces = registration.active !== null;
    coming?.addEventListener("statechange", () => replaces && coming.state === "installed" && offer(accept));
  };
  watch();
  registration.onupdatefound = watch;
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

/**
 * The files of the release that this tab runs are gone once another has taken over.
 * @param {() => void} reload
 */
export function onNewRelease(reload) {
  let controlled = Boolean(navigator.serviceWorker?.controller);
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    if (controlled) reload();
    controlled = true;
  });
}
