// Shows a notice in a browser that is too old for the page. This file is ES5, which any browser can parse.

// `toSorted` first appeared in exactly the oldest browser versions that are supported.
if (!("toSorted" in Array.prototype)) {
  var notice = document.createElement("div");
  notice.className = "too-old";
  notice.setAttribute("role", "alert");
  [
    [
      "pt-BR",
      "Este navegador é antigo demais para o Letrado. Use iOS 16, Chrome 110, Firefox 115 ou mais novo.",
    ],
    ["en", "This browser is too old for Letrado. Use iOS 16, Chrome 110, Firefox 115 or later."],
  ].forEach(function (message) {
    var paragraph = notice.appendChild(document.createElement("p"));
    paragraph.lang = message[0];
    paragraph.textContent = message[1];
  });
  document.body.textContent = "";
  document.body.appendChild(notice);
}
