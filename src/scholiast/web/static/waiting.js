// The progress of a review, until the same address can show its result.

const POLL_MS = 200;
const bar = document.querySelector("progress"), doing = document.getElementById("doing");

async function poll() {
  const reply = await fetch(`/api/v1/reviews/${bar.dataset.review}`).catch(() => null);
  if (!reply) {
    doing.textContent = "The server does not answer. Is scholiast still running?";
    return setTimeout(poll, 10 * POLL_MS);
  }
  const { status, plugin, done, total } = await reply.json();
  if (status !== "pending") return location.reload();
  if (plugin) {
    doing.textContent = `Checking: ${plugin} (${done + 1} of ${total})`;
    Object.assign(bar, { max: total, value: done + 0.5 });
  }
  setTimeout(poll, POLL_MS);
}
poll();
