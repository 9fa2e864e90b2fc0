// Calls a day's functions in turn, each with the last one's result, and prints the answer.
import fs from "node:fs"
import url from "node:url"
const [source, label, names, form, file] = process.argv.splice(2)
const text = file ? fs.readFileSync(file, "utf8").trimEnd() : "", lines = text.split("\n")
let data = form == "numbers" ? lines.map(line => Number(BigInt(line))) : { file, text, lines }[form]
const log = console.log
console.log = () => {}
const day = await import(url.pathToFileURL(source))
console.log = log
let owner = { ...day.default, ...day, exports: day.default }
for (const name of names.split(",")) {
  owner = name in owner ? owner : new (Object.values(owner).find(c => c?.prototype?.[name]))(data)
  data = await owner[name](data)
}
for (const answer of [data ?? []].flat()) log(label, answer)
