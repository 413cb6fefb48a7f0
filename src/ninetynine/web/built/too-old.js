"use strict";(function(){"hasOwn"in Object&&"HTMLDialogElement"in window||(document.documentElement.className="too-old",document.getElementById("too-old").removeAttribute("hidden"));})();
