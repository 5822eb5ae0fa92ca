import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';

describe('the notices', () => {
  it("give each grammar's own author, and a licence for every package", () => {
    const notices = readFileSync('dist/NOTICES.txt', 'utf8').split(/^-{80}\n\n/m);
    for (const notice of notices) assert.ok(notice.length > 500, notice);
    const grammars = readdirSync('dist').flatMap(
      (file) => /^(tree-sitter-\w+)\.wasm\.br$/.exec(file)?.[1] ?? [],
    );
    assert.ok(grammars.length >= 9);
    for (const grammar of grammars) {
      const notice = notices.find((each) => each.split('\n')[0].endsWith(`${grammar} (MIT)`));
      assert.match(notice ?? grammar, /^Copyright \(c\) \d{4} (?!Microsoft)/m);
    }
  });
});
