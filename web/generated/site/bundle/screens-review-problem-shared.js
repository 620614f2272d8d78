import{S as n}from"./main.js";function p({refusal:o}){return o?n(`coach-${o.kind}`,o):n("hint-unavailable")}export{p as a};
