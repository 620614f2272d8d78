import{$ as e,Ia as t,Ja as I,Ka as f,La as p,Pa as b,V as a,a as d,aa as k,b as v,d as L,e as u,f as w,q as x,s as m}from"./main.js";var A={name:"arrow-left",size:24,node:[["path",{d:"m12 19-7-7 7-7",key:"1l729n"}],["path",{d:"M19 12H5",key:"x3x0zl"}]]};A.node;var r=k(A);var h=new Map;function R({title:n,heading:o,parent:i,detail:s,aside:S,isWide:g,children:y}){let c=w(null),{id:l}=p.value;return u(()=>{document.activeElement?.matches("main :is(input, textarea)")||c.current?.focus({preventScroll:!0}),c.current?.scrollTo(0,h.get(l)??0)},[l]),u(()=>(document.title=`Letrado · ${n}`,()=>{document.title="Letrado"}),[n]),e("main",{ref:c,class:g?"screen wide":"screen",tabIndex:-1,onScroll:({currentTarget:C})=>h.set(l,C.scrollTop),children:[e("div",{class:"screen-head",children:[i&&e(f,{icon:r,label:a("screen-back"),onClick:()=>b(i)}),e("div",{children:[e("h2",{class:o?"unseen":void 0,children:n}),o,s&&e("p",{class:"muted",children:s})]}),S]}),y,e(B,{})]})}function W({children:n}){let[o,i]=v(h.has(p.value.id));return L(()=>{let s=requestAnimationFrame(()=>i(!0));return()=>cancelAnimationFrame(s)},[]),o?e(d,{children:n}):null}function B(){let n=x.value,o=()=>{m(),n?.undo?.()};return e("div",{class:"toast",role:"status",children:[n&&e("span",{children:n.text},n.id),n?.undo&&e(d,{children:[e(I,{look:"small",onClick:o,children:a("lists-undo")}),e(f,{icon:t,label:a("dialog-close"),onClick:m})]})]})}export{r as a,R as b,W as c,B as d};
/*! Bundled license information:

lucide-preact/dist/esm/icons/arrow-left.mjs:
  (**
   * @license lucide-preact v1.74.0 - ISC
   *
   * This source code is licensed under the ISC license.
   * See the LICENSE file in the root directory of this source tree.
   *)
*/
