import{a}from"./users-shared.js";import{b as m}from"./ui-screen-shared.js";import{$ as e,Da as s,Fa as p,Ga as n,Ha as t,V as o,aa as l,e as f}from"./main.js";var u={name:"list",size:24,node:[["path",{d:"M3 5h.01",key:"18ugdj"}],["path",{d:"M3 12h.01",key:"nlz23k"}],["path",{d:"M3 19h.01",key:"noohij"}],["path",{d:"M8 5h13",key:"1pao27"}],["path",{d:"M8 12h13",key:"1za7za"}],["path",{d:"M8 19h13",key:"m83p4d"}]]};u.node;var d=l(u);function c({message:r,isForPlayers:i}){return e(m,{title:r,heading:e("p",{class:"dead-end","aria-hidden":"true",children:r}),children:e(p,{children:[i?e(n,{icon:a,label:o("friends-title"),href:"#friends"}):e(n,{icon:d,label:o("lists-title"),href:"#lists"}),e(n,{icon:t,label:o("game-other"),href:i?"#today":"#termo"})]})})}function R({why:r,isForPlayers:i}){return f(()=>(s(r==="newer"?"at-once":"never"),()=>s("never")),[r]),e(c,{message:o(`sent-${r}`),isForPlayers:i})}export{d as a,c as b,R as c};
/*! Bundled license information:

lucide-preact/dist/esm/icons/list.mjs:
  (**
   * @license lucide-preact v1.74.0 - ISC
   *
   * This source code is licensed under the ISC license.
   * See the LICENSE file in the root directory of this source tree.
   *)
*/
