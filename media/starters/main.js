// {{task}}
// {{check}}
// nqueen 8

const fs = require('fs');

function countSolutions(n) {
  // TODO: {{search}}
  return 0;
}

// {{io}}
const n = Number(fs.readFileSync(0, 'utf8'));
console.log(countSolutions(n));
