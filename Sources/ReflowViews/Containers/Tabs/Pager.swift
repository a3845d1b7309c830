import ReflowInterpreter

/// A signal from a paged `TabView`, which `page` turns.
package struct Pager: Sendable {
    package let count: Int
    /// From zero.
    package let current: Int
    let turn: @Sendable (Int, Interpreter) throws -> Void
}
