/// The first syntax error of a file or an expression.
package struct SyntaxError: Error, Sendable, Equatable {
    package let path: String
    package let line: Int
    /// In characters, from 1.
    package let column: Int
    package let sourceLine: String
    package let message: String
}
