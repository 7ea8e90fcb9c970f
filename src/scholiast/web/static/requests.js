// Calls to the JSON API that change something. A failure is shown on the page, never swallowed.

/** True if the server did as asked. */
export async function ask(method, path, body) {
  const trouble = document.getElementById("trouble");
  const options = body ? { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } } : {};
  const reply = await fetch(`/api/v1${path}`, { method, ...options }).catch(() => null);
  trouble.hidden = Boolean(reply?.ok);
  if (!reply?.ok) {
    trouble.textContent = reply ? (await reply.json()).detail : "The server does not answer. Is scholiast still running?";
    trouble.scrollIntoView({ block: "nearest" });
  }
  return trouble.hidden;
}
