function f(t){if(typeof t!="string")throw t;return JSON.parse(t)}export{f as a};
