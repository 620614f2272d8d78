function c(t,o){let e=URL.createObjectURL(o);Object.assign(document.createElement("a"),{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),6e4)}export{c as a};
