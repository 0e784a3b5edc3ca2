/** The table said no, and why. Any other failure of `request` means that it did not reply. */
export class Refusal extends Error {
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

// crypto.randomUUID needs HTTPS.
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** GET, or POST if there is a body. Nothing is retried here. A browser may resend by itself, and the key covers that. */
export async function request(path, { body, token, seconds = 5, controller = new AbortController() } = {}) {
  const timer = setTimeout(() => controller.abort(), seconds * 1000);
  try {
    const response = await fetch(`/api/${path}`, {
      method: body ? "POST" : "GET",
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      headers: {
        ...(body && { "Content-Type": body instanceof Blob ? body.type : "application/json", "Idempotency-Key": randomKey() }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      cache: "no-store",
      signal: controller.signal,
    });
    if (response.ok) return await response.json();
    const { reason, reasons } = await response.json().catch(() => ({}));
    throw new Refusal(response.status, reasons?.join(" ") ?? reason ?? `The table replied ${response.status}.`);
  } finally {
    clearTimeout(timer);
  }
}

/** For `catch`: one status means "none", and anything else is still an error. */
export const otherwise = (status, value) => (error) => {
  if (error.status === status) return value;
  throw error;
};

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
