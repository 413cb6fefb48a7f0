// In the oldest JavaScript, for browsers that cannot even read the rest of the page.
if (!("hasOwn" in Object && "HTMLDialogElement" in window)) {
  document.documentElement.className = "too-old";
  document.getElementById("too-old")!.removeAttribute("hidden");
}
