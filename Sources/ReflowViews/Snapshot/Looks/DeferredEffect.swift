import ReflowInterpreter

/// A `visualEffect`, whose closure runs only when a picture is made.
package final class DeferredEffect: Sendable, Hashable {
    /// Outermost first.
    let coats: @Sendable (Interpreter, GeometryProxy) throws -> [Coat]

    init(coats: @escaping @Sendable (Interpreter, GeometryProxy) throws -> [Coat]) { self.coats = coats }

    package static func == (left: DeferredEffect, right: DeferredEffect) -> Bool { left === right }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
