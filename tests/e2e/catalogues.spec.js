// The catalogues against each other and against the code.

import { CODES, faultsOf, filesIn, read } from "./support/catalogues.js";
import { expect, test } from "./support/fixtures.js";

test("there is a catalogue for each language that is offered, and for no other", () => {
  expect(filesIn("www/messages/")).toEqual(CODES.map((code) => `www/messages/${code}.json`).sort());
});

for (const code of CODES) {
  test(`${code} has every key, with the same placeholders`, () => {
    expect(faultsOf(code)).toEqual([]);
  });
}

test("a translator's slip is named by its language, its key and what broke", () => {
  const whole = (line) => read("www/messages/rw.json").replace(/"hint\.reversal": .*/, line);
  const number = whole("@@").split("@@")[0].split("\n").length;
  const unreadable = `cannot be read at line ${number}, near "hint.reversal"`;
  for (const [line, fault] of [
    ['"hint.reversal": "{umubare}",', '"hint.reversal": {count} is missing. {umubare} is not a placeholder'],
    ['"hint.reversal": "{count",', "{count} is missing. A { or } has lost its partner. The English is: One move"],
    ['"hint.reversal": { "one": "Kamwe" },', '"hint.reversal", form "other": The sentence is missing'],
    ['"hint.reversal": { "rimwe": "Kamwe", "other": "{count}" },', '"rimwe" is no form'],
    ["", '"hint.reversal" is missing'],
    ['"hint.reversal": "{count}"', unreadable],
    ['"hint.reversal": "{count},', unreadable],
    ['"hint.reversal": "Vuga "ndahise" {count}",', unreadable],
    ['"hint.reversal": “{count}”,', unreadable],
  ]) {
    const [first] = faultsOf("rw", whole(line));
    expect(first).toContain("Ikinyarwanda (www/messages/rw.json)");
    expect(first).toContain(fault);
  }
});

test("every button that Rust offers for a screen names one in the list of screens", () => {
  const views = filesIn("src/view/").map(read).join("\n");
  const offered = Array.from(views.matchAll(/Offer::screen\(\s*"(\w+)"/g), ([, name]) => name);
  const list = read("www/js/app/screens.js");
  const listed = [...list.match(/AT_HAND = \{(.*?)\}/s)[1].match(/\w+/g), ...list.match(/(?<=^ {2}")\w+(?=",$)/gm)];
  expect(offered).toContain("review");
  expect(offered.filter((name) => !listed.includes(name))).toEqual([]);
});
