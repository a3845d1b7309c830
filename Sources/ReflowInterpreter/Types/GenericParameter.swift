/// The use of a generic parameter, an associated type or `Self`.
package final class GenericParameter: Sendable {
    let name: Symbol
    /// Where it is used, which decides what is required of it.
    let scope: LexicalScope

    init(_ name: Symbol, in scope: LexicalScope) {
        self.name = name
        self.scope = scope
    }
}
