import{S as c,Y as e,Z as a,a as u,b as L,d as k,e as m,f as x,p as w,r as f,sa as n,ta as I,ua as p,va as h,za as b}from"./main.js";var A={name:"arrow-left",size:24,node:[["path",{d:"m12 19-7-7 7-7",key:"1l729n"}],["path",{d:"M19 12H5",key:"x3x0zl"}]]};A.node;var r=a(A);var C=new Map;function W({title:o,heading:t,parent:i,detail:s,aside:y,isWide:S,children:B}){let l=x(null),{id:d}=h.value;return m(()=>{document.activeElement?.matches("main :is(input, textarea)")||l.current?.focus({preventScroll:!0}),l.current?.scrollTo(0,C.get(d)??0)},[d]),m(()=>(document.title=`Letrado · ${o}`,()=>{document.title="Letrado"}),[o]),e("main",{ref:l,class:S?"screen wide":"screen",tabIndex:-1,onScroll:({currentTarget:v})=>C.set(d,v.scrollTop),children:[e("div",{class:"screen-head",children:[i&&e(p,{icon:r,label:c("screen-back"),onClick:()=>b(i)}),e("div",{children:[e("h2",{class:t?"unseen":void 0,children:o}),t,s&&e("p",{class:"muted",children:s})]}),y]}),B,e(D,{})]})}function $({children:o}){let[t,i]=L(C.has(h.value.id));return k(()=>{let s=requestAnimationFrame(()=>i(!0));return()=>cancelAnimationFrame(s)},[]),t?e(u,{children:o}):null}function D(){let o=w.value,t=()=>{f(),o?.undo?.()};return e("div",{class:"toast",role:"status",children:[o&&e("span",{children:o.text},o.id),o?.undo&&e(u,{children:[e(I,{look:"small",onClick:t,children:c("lists-undo")}),e(p,{icon:n,label:c("dialog-close"),onClick:f})]})]})}var g={name:"check",size:24,node:[["path",{d:"M20 6 9 17l-5-5",key:"1gmf2c"}]]};g.node;var N=a(g);export{r as a,W as b,$ as c,D as d,N as e};
/*! Bundled license information:

lucide-preact/dist/esm/icons/arrow-left.mjs:
lucide-preact/dist/esm/icons/check.mjs:
  (**
   * @license lucide-preact v1.74.0 - ISC
   *
   * This source code is licensed under the ISC license.
   * See the LICENSE file in the root directory of this source tree.
   *)
*/
