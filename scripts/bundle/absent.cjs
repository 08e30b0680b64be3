// Stands in for a library's optional native part, which the library requires inside a `try`.
throw new Error('Not bundled');
