// The page on which a draft is handed in, and saved reviews are deleted.

import { ask } from "./requests.js";

const { text, file } = document.querySelector("form").elements;
const needText = () => { text.required = !file.files.length; };
file.addEventListener("change", needText);
window.addEventListener("pageshow", needText);

text.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  file.files = event.dataTransfer.files;
  needText();
});

for (const button of document.querySelectorAll("[data-delete]")) {
  button.addEventListener("click", async () => {
    if (!confirm(`${button.ariaLabel}? This cannot be undone.`)) return;
    if (await ask("DELETE", `/reviews/${button.dataset.delete}`)) button.closest("li").remove();
  });
}
