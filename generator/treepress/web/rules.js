// The button prints the sheet alone.
"use strict";

const button = document.querySelector("#to-print button");
button.hidden = false;
button.addEventListener("click", () => {
  document.body.classList.add("sheet-only");
  print();
});
addEventListener("afterprint", () => document.body.classList.remove("sheet-only"));
