// Stands in for the driver's search for its compiled part, which starts from a folder that bundled code has not.
// The rest of the driver is bundled, so package.json must name exactly the version that was.
module.exports = () => require('better-sqlite3/build/Release/better_sqlite3.node');
