// A face or a colour is saved as soon as it is picked.

import { table } from "../live/table.js";
import { submit } from "./commands.js";

table.addEventListener("change", async ({ target: { form } }) => {
  if (form?.id !== "my-look") return;
  const answer = await submit(form, { ...Object.fromEntries(new FormData(form)), command: "look" });
  if (!answer || answer.refusal) form.reset();
});
