// Stands in for the parts of Ink that measure, wrap and place text. They load slowly and, as yoga.js says, never run.
export default function layOut() {
  throw new Error("Ink's layout is not in the build.");
}
