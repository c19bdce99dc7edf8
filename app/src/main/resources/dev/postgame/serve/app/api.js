const STOPPED = "Postgame is not running. Start it again, and it opens a new page.";

/** Calls a route, and returns its JSON. A failure is thrown, with words for the user and its `status`. */
export async function call(method, address, body, signal) {
  const response = await fetch(address, {
    method,
    signal,
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
  }).catch((error) => {
    throw signal?.aborted ? error : new Error(STOPPED);
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) {
    throw Object.assign(new Error(answer.error ?? response.statusText), { status: response.status });
  }
  return answer;
}

export const get = (address, signal) => call("GET", address, undefined, signal);
export const post = (address, body, signal) => call("POST", address, body, signal);

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
