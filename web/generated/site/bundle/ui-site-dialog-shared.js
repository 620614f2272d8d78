import{Ha as f,J as m,K as d,Ka as g,S as o,Y as t,Z as h,b as a,ta as r,u}from"./main.js";function F({onKept:n,onClose:s}){let[e,l]=a(m.value.site),[v,y]=a(!1),p=i=>{d({site:i}),n?.(i)},M=i=>{i.preventDefault();let c=I(e);c?p(c):y(!0)};return t(f,{title:o("site-title"),onClose:s,children:t("form",{class:"form",onSubmit:M,children:[t("p",{children:o("site-note")}),t(g,{label:o("site-address"),children:t("input",{type:"text",name:"site",inputMode:"url",autocomplete:"off",autocapitalize:"off",spellcheck:!1,autofocus:!0,placeholder:"https://…",value:e,onInput:i=>l(i.currentTarget.value)})}),t("p",{class:"problem","aria-live":"polite",children:v&&o("site-invalid")}),t(r,{look:"primary",children:o("site-save")}),!!1&&t(r,{onClick:()=>p(u("")),children:o("site-this-one")})]})})}function I(n){let s=n.trim();try{let e=new URL(s.includes("://")?s:`https://${s}`);return/^https?:$/.test(e.protocol)&&/^[\w.:[\]-]+$/.test(e.host)&&/[.:]/.test(e.host)?e.origin+e.pathname:""}catch{return""}}var k={name:"list",size:24,node:[["path",{d:"M3 5h.01",key:"18ugdj"}],["path",{d:"M3 12h.01",key:"nlz23k"}],["path",{d:"M3 19h.01",key:"noohij"}],["path",{d:"M8 5h13",key:"1pao27"}],["path",{d:"M8 12h13",key:"1za7za"}],["path",{d:"M8 19h13",key:"m83p4d"}]]};k.node;var U=h(k);export{F as a,U as b};
/*! Bundled license information:

lucide-preact/dist/esm/icons/list.mjs:
  (**
   * @license lucide-preact v1.74.0 - ISC
   *
   * This source code is licensed under the ISC license.
   * See the LICENSE file in the root directory of this source tree.
   *)
*/
