import{S as a,Y as e,Z as i,a as u,b as L,d as k,e as m,f as v,p as w,r as f,sa as t,ta as x,ua as p,va as h,za as b}from"./main.js";var A={name:"arrow-left",size:24,node:[["path",{d:"m12 19-7-7 7-7",key:"1l729n"}],["path",{d:"M19 12H5",key:"x3x0zl"}]]};A.node;var r=i(A);var C=new Map;function W({title:o,heading:n,parent:s,detail:c,aside:g,isWide:y,children:S}){let l=v(null),{id:d}=h.value;return m(()=>{l.current?.focus({preventScroll:!0}),l.current?.scrollTo(0,C.get(d)??0)},[d]),m(()=>(document.title=`Letrado · ${o}`,()=>{document.title="Letrado"}),[o]),e("main",{ref:l,class:y?"screen wide":"screen",tabIndex:-1,onScroll:({currentTarget:B})=>C.set(d,B.scrollTop),children:[e("div",{class:"screen-head",children:[s&&e(p,{icon:r,label:a("screen-back"),onClick:()=>b(s)}),e("div",{children:[e("h2",{class:n?"unseen":void 0,children:o}),n,c&&e("p",{class:"muted",children:c})]}),g]}),S,e(D,{})]})}function $({children:o}){let[n,s]=L(C.has(h.value.id));return k(()=>{let c=requestAnimationFrame(()=>s(!0));return()=>cancelAnimationFrame(c)},[]),n?e(u,{children:o}):null}function D(){let o=w.value,n=()=>{f(),o?.undo?.()};return e("div",{class:"toast",role:"status",children:[o&&e("span",{children:o.text},o.id),o?.undo&&e(u,{children:[e(x,{look:"small",onClick:n,children:a("lists-undo")}),e(p,{icon:t,label:a("dialog-close"),onClick:f})]})]})}var I={name:"check",size:24,node:[["path",{d:"M20 6 9 17l-5-5",key:"1gmf2c"}]]};I.node;var N=i(I);export{r as a,W as b,$ as c,D as d,N as e};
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
