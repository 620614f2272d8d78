import{$ as e,Ea as t,Ka as r,aa as i}from"./main.js";var f={name:"chevron-left",size:24,node:[["path",{d:"m15 18-6-6 6-6",key:"1wnfg3"}]]};f.node;var o=i(f);function g({title:d,back:c,forward:h}){let a=([l,n])=>({label:l,disabled:!n,onClick:()=>n&&n()});return e("div",{class:"stepper",children:[e(r,{icon:o,...a(c)}),e("h3",{"aria-live":"polite",children:d}),e(r,{icon:t,...a(h)})]})}export{g as a};
/*! Bundled license information:

lucide-preact/dist/esm/icons/chevron-left.mjs:
  (**
   * @license lucide-preact v1.74.0 - ISC
   *
   * This source code is licensed under the ISC license.
   * See the LICENSE file in the root directory of this source tree.
   *)
*/
