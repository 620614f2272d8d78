import{P as t}from"./main.js";function n(o){return t(`coach-${o.kind}`,o)}export{n as whyRefused};
