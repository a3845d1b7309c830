/// The call that started some work, such as `Task` or `DispatchQueue.main.async`.
package struct WorkOrigin: Sendable, Hashable {
    package let name: Symbol
    package let position: SourcePosition

    package init(_ name: Symbol, at position: SourcePosition) {
        self.name = name
        self.position = position
    }
}
