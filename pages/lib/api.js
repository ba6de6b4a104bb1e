// Requests to the server. The token is in the part of the link that a browser never sends by itself.

export const token = /^#([\w-]+)/.exec(location.hash)?.[1] ?? "";

const PATIENCE_MS = 20_000;

export class ApiError extends Error {
  /**
   * @param {number} status 0 if the server was not reached, so that the request may or may not have been done
   * @param {{error?: string, field?: string, sheet?: Sheet, lines?: SheetLine[]}} details
   */
  constructor(status, details) {
    super(details.error ?? "The server cannot be reached.");
    this.status = status;
    this.details = details;
  }
}

/**
 * Its `data` is null if the server says that nothing has changed.
 * @param {string} method
 * @param {string} route
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<{data: unknown, headers: Headers}>}
 */
export async function exchange(method, route, body, headers = {}) {
  let response;
  /** @type {unknown} */
  let data;
  try {
    response = await fetch(`api/${route}`, {
      method,
      headers: {
        Authorization: `Bearer ${token}`,
        "Content-Type": "application/json",
        ...headers,
      },
      body: body ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    data = response.status === 304 ? null : await response.json();
  } catch {
    // A proxy's own error page is not JSON, and ends up here too.
    throw new ApiError(0, {});
  }
  if (response.status >= 400) throw new ApiError(response.status, /** @type {object} */ (data));
  return { data, headers: response.headers };
}

/**
 * @param {string} method
 * @param {string} route
 * @param {object} [body]
 */
export async function request(method, route, body) {
  return (await exchange(method, route, body)).data;
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof ApiError) return error.message;
  reportError(error);
  return "Something went wrong on this page. Reload it.";
}
