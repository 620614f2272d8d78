import{a}from"./copy-shared.js";import{$ as e,Cb as f,Eb as m,Ia as n,Ja as u,Ka as c,V as t,Ya as p,aa as d,b as l}from"./main.js";var x={name:"external-link",size:24,node:[["path",{d:"M15 3h6v6",key:"1q9fwt"}],["path",{d:"M10 14 21 3",key:"gplh6r"}],["path",{d:"M18 13v6a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h6",key:"a6xqqp"}]]};x.node;var o=d(x);function X(){let[i,r]=l(!1);if(i)return null;let s=h(p);return e("aside",{class:"banner in-app","aria-label":t("in-app-open"),children:[e("p",{children:t("in-app-note")}),e(c,{icon:n,label:t("dialog-close"),onClick:()=>r(!0)}),e("div",{class:"buttons",children:[s&&e("a",{class:"button small",href:s,children:[e(o,{}),t("in-app-open")]}),e(u,{look:"small",icon:a,onClick:async()=>m(await f(p),p),children:t("in-app-copy")})]})]})}function h(i){let[,r,s]=/^(https?):(.*)$/.exec(i)??[];if(r)return navigator.userAgent.includes("Android")?`intent:${s}#Intent;scheme=${r};end`:/iPhone|iPad|Macintosh/.test(navigator.userAgent)?`x-safari-${i}`:void 0}export{X as InAppBanner};
/*! Bundled license information:

lucide-preact/dist/esm/icons/external-link.mjs:
  (**
   * @license lucide-preact v1.74.0 - ISC
   *
   * This source code is licensed under the ISC license.
   * See the LICENSE file in the root directory of this source tree.
   *)
*/
