import ReflowInterpreter
import ReflowLayout

/// What a modifier does. On a list of views, such as a `Group`, it applies to each.
enum Effect: Sendable {
    case layout(NodeKind)
    case environment(@Sendable (inout ViewEnvironment) -> Void)
    /// Changes each element. `scope.accessory` is a place for extra views and state that is the element's own.
    case each(@Sendable (Element, Scope) throws -> Element)
    /// Gets the unexpanded view, to expand with `scope.expandContent`.
    case whole(@Sendable (Value, Scope) throws -> [Element])
    /// Nothing that reflow models.
    case none

    /// Stores a value that views further in read as `environment[key]`.
    static func setting(_ key: Symbol, to value: Value) -> Effect { .environment { $0[key] = value } }

    /// Changes the first element only, for what must happen once however many views there are.
    static func once(_ change: @escaping @Sendable (Element, Scope) throws -> Element) -> Effect {
        .whole { (content: Value, scope: Scope) in
            var elements: [Element] = try scope.expandContent(content)
            if let first = elements.first { elements[0] = try change(first, scope) }
            return elements
        }
    }

    /// Tells the nearest container about each view.
    static func trait(_ trait: some Sendable) -> Effect { .each { element, _ in element.with(trait: trait) } }

    /// Tells every ancestor, once.
    static func signal(_ signal: some Sendable) -> Effect { .once { element, _ in element.sending(signal) } }
}
