// Run by .ci/wasm, which leaves both builds' results in $WEB.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

for (const build of ["numbers", "numbers-simd128"]) test(`${build}.wasm gives the same bits as the native build`, async (t) => {
  const printed = await readFile(`${process.env.WEB}/numbers.txt`, "utf8");
  const native = printed.trim().split("\n").map(Number);
  assert.ok(new Set(native).size > 1000, "the native build lists too little to compare");

  const { instance } = await WebAssembly.instantiate(await readFile(`${process.env.WEB}/${build}.wasm`));
  const { number_count, number_bits } = instance.exports;
  assert.equal(number_count(), native.length);
  native.forEach((bits, index) => assert.equal(number_bits(index) >>> 0, bits, `number ${index}`));
  t.diagnostic(`${native.length} numbers agree`);
});
