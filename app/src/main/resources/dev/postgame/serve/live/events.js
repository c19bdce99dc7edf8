const RETRY_MS = 3000;

/**
 * Calls back with `{matches, watches}` now and at each change, and with null while the app cannot be reached.
 * A browser allows only a few connections to one server, so a hidden page lets go of its own.
 */
export function followLive(signal, listener) {
  let source = null;
  function connect() {
    source?.close();
    if (signal.aborted || document.hidden) {
      return;
    }
    const own = new EventSource(`/app/live/events${location.search}`);
    source = own;
    own.onmessage = ({ data }) => listener(JSON.parse(data));
    own.onerror = () => {
      listener(null);
      // After a refusal it does not try again by itself.
      setTimeout(() => source === own && own.readyState === EventSource.CLOSED && connect(), RETRY_MS);
    };
  }
  document.addEventListener("visibilitychange", connect, { signal });
  signal.addEventListener("abort", connect);
  connect();
}
